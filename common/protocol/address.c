#include "protocol/address.h"

#include <enet/enet.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

bool address_split(const char *text, char *host, size_t capacity, uint16_t *port,
                   Problem *problem) {
    text_clean(host, capacity, text, strlen(text));
    char *colon = strchr(host, ':');
    if (host[0] == '[' || colon != strrchr(host, ':')) {
        return FAIL(problem,
                    "\"%s\" looks like an IPv6 address, and Sheepdog speaks only IPv4. Give a "
                    "name or an IPv4 address, such as 192.168.1.20:%d.",
                    host, DEFAULT_PORT);
    }
    int64_t number = DEFAULT_PORT;
    if (colon != NULL) {
        if (!text_to_number(colon + 1, 1, UINT16_MAX, &number)) {
            return FAIL(problem, "The port in \"%s\" must be a number from 1 to %d.", host,
                        UINT16_MAX);
        }
        *colon = '\0';
    }
    *port = (uint16_t)number;
    return host[0] != '\0' ||
           FAIL(problem, "The address has no host. Write it as HOST or HOST:PORT.");
}

bool address_resolve(const char *text, Address *address, Problem *problem) {
    char host[272];
    uint16_t port = 0;
    if (!address_split(text, host, sizeof host, &port, problem)) {
        return false;
    }
    ENetAddress found = {0};
    if (enet_address_set_host(&found, host) != 0) {
        return FAIL(problem,
                    "Cannot find a host named \"%s\". Check the spelling, or try its IP address.",
                    host);
    }
    *address = (Address){found.host, port};
    return true;
}

Address address_loopback(uint16_t port) {
    return (Address){ENET_HOST_TO_NET_32(0x7F000001), port};
}

AddressText address_text(Address address) {
    char host[16];
    enet_address_get_host_ip(&(ENetAddress){address.host, 0}, host, sizeof host);
    AddressText text;
    snprintf(text.text, sizeof text.text, "%s:%u", host, address.port);
    return text;
}
