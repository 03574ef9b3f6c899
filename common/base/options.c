#include "base/options.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

static void print_option(const char *name, const char *placeholder, const char *help) {
    enum { HELP_COLUMN = 26 };
    const int width = printf("  --%s %s", name, placeholder);
    printf("%*s%s\n", width < HELP_COLUMN ? HELP_COLUMN - width : 1, "", help);
}

static void print_help(const Command *command) {
    printf("Usage: %s %s\n\nOptions:\n", command->name, command->usage);
    for (size_t i = 0; i < command->option_count; i++) {
        const Option *option = &command->options[i];
        print_option(option->name, option->flag != NULL ? "" : option->placeholder, option->help);
    }
    print_option("help", "", "Show this text");
    print_option("version", "", "Show the version");
    if (command->reads_environment) {
        puts("\nEach option can also be set in the environment: SHEEPDOG_DATA_DIR for "
             "--data-dir,\nand so on. The option wins.");
    }
}

// `source` is the flag or variable that the value came from.
static bool store(const Option *option, const char *source, const char *value, Problem *problem) {
    if (option->given != NULL) {
        *option->given = true;
    }
    if (option->flag != NULL) {
        *option->flag = true;
        return value == NULL || FAIL(problem, "%s takes no value", source);
    }
    if (value == NULL || value[0] == '\0') {
        return FAIL(problem, "%s needs a value: %s", source, option->placeholder);
    }
    if (option->text != NULL) {
        *option->text = value;
        return true;
    }
    return text_to_number(value, option->low, option->high, option->number) ||
           FAIL(problem, "%s must be a whole number from %" PRId64 " to %" PRId64 ", not \"%s\"",
                source, option->low, option->high, value);
}

static bool read_variable(const Option *option, Problem *problem) {
    char name[64];
    snprintf(name, sizeof name, "SHEEPDOG_%s", option->name);
    for (char *letter = name; *letter != '\0'; letter++) {
        *letter = (char)(*letter == '-' ? '_' : toupper((unsigned char)*letter));
    }
    const char *value = getenv(name);
    return value == NULL || value[0] == '\0' || store(option, name, value, problem);
}

// Whether `argument` is --name or --name=value.
static bool names(const char *argument, const char *name) {
    const size_t length = strlen(name);
    return strncmp(argument, "--", 2) == 0 && strncmp(argument + 2, name, length) == 0 &&
           (argument[2 + length] == '\0' || argument[2 + length] == '=');
}

static bool is_present(const char *name, int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        if (names(argv[i], name)) {
            return true;
        }
    }
    return false;
}

// Reads argv[*at], and its value if that is the next argument.
static bool read_option(const Command *command, int argc, char **argv, int *at, Problem *problem) {
    const char *argument = argv[*at];
    for (size_t i = 0; i < command->option_count; i++) {
        const Option *option = &command->options[i];
        if (names(argument, option->name)) {
            const char *equals = strchr(argument, '=');
            const char *value = equals != NULL ? equals + 1 : NULL;
            if (value == NULL && option->flag == NULL && *at + 1 < argc &&
                strncmp(argv[*at + 1], "--", 2) != 0) {
                value = argv[++*at];
            }
            char source[64];
            snprintf(source, sizeof source, "--%s", option->name);
            return store(option, source, value, problem);
        }
    }
    return FAIL(problem, "there is no option %s", argument);
}

static bool read_all(const Command *command, int argc, char **argv, Problem *problem) {
    for (size_t i = 0; command->reads_environment && i < command->option_count; i++) {
        const Option *option = &command->options[i];
        if (!is_present(option->name, argc, argv) && !read_variable(option, problem)) {
            return false;
        }
    }
    bool has_operand = false;
    for (int at = 1; at < argc; at++) {
        if (argv[at][0] == '-') {
            if (!read_option(command, argc, argv, &at, problem)) {
                return false;
            }
        } else if (command->operand != NULL && !has_operand) {
            *command->operand = argv[at];
            has_operand = true;
        } else {
            return FAIL(problem, "did not expect \"%s\"", argv[at]);
        }
    }
    return has_operand || command->operand_name == NULL ||
           FAIL(problem, "%s is missing", command->operand_name);
}

bool command_parse(const Command *command, int argc, char **argv, ExitStatus *status) {
    *status = STATUS_DONE;
    if (is_present("help", argc, argv)) {
        print_help(command);
        return false;
    }
    if (is_present("version", argc, argv)) {
        printf("%.*s " SHEEPDOG_VERSION "\n", (int)strcspn(command->name, " "), command->name);
        return false;
    }
    Problem problem;
    if (!read_all(command, argc, argv, &problem)) {
        *status = command_misused(command, &problem);
    }
    return *status == STATUS_DONE;
}

ExitStatus command_failed(const Command *command, const Problem *problem) {
    fprintf(stderr, "%s: %s\n", command->name, problem->text);
    return STATUS_FAILED;
}

ExitStatus command_misused(const Command *command, const Problem *problem) {
    command_failed(command, problem);
    fprintf(stderr, "Try: %s --help\n", command->name);
    return STATUS_USAGE;
}
