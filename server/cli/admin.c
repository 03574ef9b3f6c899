// `admin`: orders for the server that is running on the same data folder.
#include <ctype.h>

#include "base/memory.h"
#include "base/os.h"
#include "base/print_json.h"
#include "base/text.h"
#include "commands.h"
#include "desk.h"

// "--- five minutes ---" is something to say.
static bool is_option(const char *word) {
    return strncmp(word, "--", 2) == 0 && isalpha((unsigned char)word[2]);
}

// Takes the order and its words out of the arguments, and returns how many arguments are left.
static int take_words(int argc, char **argv, const char **order, char *argument, size_t capacity) {
    int left = 1;
    for (int i = 1; i < argc; i++) {
        if (is_option(argv[i]) || strcmp(argv[i - 1], "--data-dir") == 0) {
            argv[left++] = argv[i];
        } else if (*order == NULL) {
            *order = argv[i];
        } else {
            snprintf(argument + strlen(argument), capacity - strlen(argument), " %s", argv[i]);
        }
    }
    return left;
}

ExitStatus admin_command(int argc, char **argv) {
    const Path standard = os_user_folder(SERVER_FOLDER);
    const char *folder = standard.text;
    const Option options[] = {{"data-dir", "DIR", "The running server's", .text = &folder}};
    const Command command = {.name = "sheepdog-server admin",
                             .usage = "ORDER [OPTIONS]\n\nManages a running server, and prints the "
                                      "result as JSON.\n\nOrders:\n" ADMIN_ORDERS,
                             .options = options,
                             .option_count = COUNT_OF(options),
                             .reads_environment = true};
    const char *order = NULL;
    char words[1024] = "";
    ExitStatus status = STATUS_DONE;
    if (!command_parse(&command, take_words(argc, argv, &order, words, sizeof words), argv,
                       &status)) {
        return status;
    }
    char argument[CHAT_CAPACITY];
    TEXT_COPY(argument, words);
    Problem problem;
    if (!admin_order_is_sound(order != NULL ? order : "", argument, &problem)) {
        return command_misused(&command, &problem);
    }
    json_t *result = desk_ask(folder, order, argument, &problem);
    return result != NULL ? print_json(result) : command_failed(&command, &problem);
}
