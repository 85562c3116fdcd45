#include "app/config.h"

#include <ctype.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/flags.h"
#include "base/date.h"
#include "base/log.h"
#include "base/memory.h"
#include "protocol/limits.h"

static const struct {
    const char *name;
    const char *without_operand; // NULL if it needs none
    bool may_have_operand;
    bool names_player;
} COMMANDS[] = {
    [COMMAND_SERVE] = {.name = "serve"},
    [COMMAND_REPLAY] = {"replay", .without_operand = "replay needs a file"},
    [COMMAND_BACKUP] = {"backup", .without_operand = "backup needs the file to write"},
    [COMMAND_RESTORE] = {"restore", .without_operand = "restore needs the file to read"},
    [COMMAND_REMOVE] = {"remove", .without_operand = "remove needs a room"},
    [COMMAND_COPY] = {.name = "copy"},
    [COMMAND_STATUS] = {.name = "status"},
    [COMMAND_ROOMS] = {"rooms", .may_have_operand = true},
    [COMMAND_ERASE] = {"erase", .may_have_operand = true, .names_player = true},
    [COMMAND_BAR] = {"bar", "bar needs a player", .names_player = true},
    [COMMAND_BARS] = {.name = "bars"},
    [COMMAND_UNBAR] = {"unbar", "unbar needs a player", .names_player = true},
};

enum { DEFAULT_LIMIT = 20 };

// What getopt_long gives, above the letters.
enum { OPTION_VERSION = 256, OPTION_FIRST_FLAG };

static bool refuse(const char *problem, const char *word) {
    log_failure("%s%s%s (see gridhall --help)", problem, word ? ": " : "", word ? flag_quote(word).text : "");
    return false;
}

static bool is_for(const Flag *flag, Command command) {
    return command == COMMAND_SERVE ? !flag->is_not_for_serve : flag->also_commands & (1U << command);
}

static struct option *options_of(Command command) {
    struct option *options = memory_zeroed((FLAG_TOTAL + 3) * sizeof *options);
    size_t count = 0;
    options[count++] = (struct option){"help", no_argument, NULL, 'h'};
    options[count++] = (struct option){"version", no_argument, NULL, OPTION_VERSION};
    for (size_t i = 0; i < FLAG_TOTAL; i++)
        if (is_for(&FLAGS[i], command))
            options[count++] =
                (struct option){FLAGS[i].name, FLAGS[i].kind == FLAG_SWITCH ? no_argument : required_argument,
                                NULL, OPTION_FIRST_FLAG + (int)i};
    return options;
}

static bool read_option(int option, const char *word, bool *is_given, Config *config) {
    if (option == 'h' || option == OPTION_VERSION) {
        config->command = option == 'h' ? COMMAND_HELP : COMMAND_VERSION;
        return true;
    }
    if (option < OPTION_FIRST_FLAG)
        return refuse(option == ':' ? "this flag needs a value" : "unknown flag", word);
    const Flag *flag = &FLAGS[option - OPTION_FIRST_FLAG];
    is_given[flag - FLAGS] = true;
    char source[64];
    snprintf(source, sizeof source, "--%s", flag->name);
    return flag_set(flag, flag->kind == FLAG_SWITCH ? "1" : optarg, source, config);
}

// Leaves `optind` at the first argument that is not a flag.
static bool read_arguments(int count, char **arguments, bool *is_given, Config *config) {
    struct option *options = options_of(config->command);
    bool is_valid = true;
    optind = 0;
    for (int option = 0; is_valid && (option = getopt_long(count, arguments, ":h", options, NULL)) != -1;) {
        bool is_short = option == '?' && optopt > 0 && optopt < OPTION_VERSION && optopt != 'h';
        is_valid = read_option(option, is_short ? (char[]){'-', (char)optopt, '\0'} : arguments[optind - 1],
                               is_given, config);
    }
    free(options);
    return is_valid;
}

static bool read_variable(const Flag *flag, Config *config) {
    char name[64];
    snprintf(name, sizeof name, "GRIDHALL_%s", flag->name);
    for (char *letter = name; *letter; letter++)
        *letter = (char)(*letter == '-' ? '_' : toupper((unsigned char)*letter));
    const char *text = getenv(name);
    return !text || !text[0] || flag_set(flag, text, name, config);
}

static bool read_flags(int count, char **arguments, Config *config) {
    bool *is_given = memory_zeroed(FLAG_TOTAL * sizeof *is_given);
    bool is_valid = read_arguments(count, arguments, is_given, config);
    for (size_t i = 0; is_valid && i < FLAG_TOTAL; i++)
        is_valid = is_given[i] || !FLAGS[i].help || !is_for(&FLAGS[i], config->command) ||
                   read_variable(&FLAGS[i], config);
    free(is_given);
    return is_valid;
}

static bool read_command(const char *word, Config *config) {
    for (config->command = 0; config->command < COUNT_OF(COMMANDS); config->command++)
        if (strcmp(word, COMMANDS[config->command].name) == 0)
            return true;
    return refuse("unknown command", word);
}

static bool check_database(const Config *config) {
    if (config->command == COMMAND_COPY && !config->database)
        return refuse("copy needs --database", NULL);
    if (config->command == COMMAND_BACKUP && config->database)
        return refuse("backup is for SQLite; with --database, use PostgreSQL's pg_dump", NULL);
    if (config->command == COMMAND_RESTORE && config->database)
        return refuse("restore is for SQLite; with --database, use PostgreSQL's pg_restore", NULL);
    return config->command != COMMAND_SERVE || !config->database == !config->node ||
           refuse("--database and --node go together", NULL);
}

static bool check_together(const Config *config) {
    if (!check_database(config))
        return false;
    if (config->command == COMMAND_BACKUP && strcmp(config->operand, "-") == 0)
        return refuse("backup needs the name of a file, and cannot write to the standard output", NULL);
    if (limits.ping_interval_ms >= limits.silence_ms)
        return refuse("--ping-interval must be shorter than --silence-time", NULL);
    if (limits.lifts_timeouts && !config->has_test_clock)
        return refuse("--no-timeouts needs --test-clock", NULL);
    return !config->has_test_clock || address_is_loopback(&config->listen) ||
           refuse("--test-clock works on a loopback address only, and --listen names", config->listen.host);
}

// What was typed is not repeated, because it may be a player's secret.
static bool read_player(Config *config) {
    if (config->command == COMMAND_ERASE && !config->operand == !config->name)
        return refuse("erase needs either a player or --name", NULL);
    if (!COMMANDS[config->command].names_player || !config->operand)
        return true;
    config->player = handle_read(config->operand);
    return config->player.text[0] ||
           refuse("a player is the 12 letters and digits that `status` and `rooms` show beside a name", NULL);
}

bool config_read(int count, char **arguments, Config *config) {
    *config = (Config){.command = COMMAND_HELP,
                       .data_folder = DEFAULT_DATA,
                       .site_name = DEFAULT_SITE_NAME,
                       .limit = DEFAULT_LIMIT,
                       .before = INT64_MAX,
                       .bar_ms = DAY_MS};
    address_read(DEFAULT_LISTEN, &config->listen);
    if (count < 2)
        return refuse("name a command, such as serve or status", NULL);
    if (arguments[1][0] != '-') {
        count--;
        arguments++;
        if (!read_command(arguments[0], config))
            return false;
    }
    Limits defaults = limits;
    if (!read_flags(count, arguments, config))
        return false;
    if (config->command >= COUNT_OF(COMMANDS)) {
        limits = defaults; // the help shows them
        return true;
    }
    const char *without_operand = COMMANDS[config->command].without_operand;
    if (without_operand && optind == count)
        return refuse(without_operand, NULL);
    if (optind < count && (without_operand || COMMANDS[config->command].may_have_operand))
        config->operand = arguments[optind++];
    return optind < count ? refuse("unexpected argument", arguments[optind])
                          : read_player(config) && check_together(config);
}

void config_free(Config *config) {
    for (int i = 0; i < config->allowed_origins.count; i++)
        free(config->allowed_origins.origins[i]);
    free(config->allowed_origins.origins);
    free(config->trusted_proxies.ranges);
}
