#include "app/config.h"

#include <getopt.h>
#include <stddef.h>
#include <string.h>

#include "base/log.h"

#define DEFAULT_LISTEN "127.0.0.1:8080"
#define DEFAULT_DATA "./gridhall-data"

const char CONFIG_HELP[] =
    "Usage: gridhall serve [--listen HOST:PORT] [--data DIR] [--no-rate-limits] [--test-clock]\n"
    "       gridhall replay FILE\n"
    "       gridhall --help | --version\n"
    "\n"
    "serve runs the game server: the web client, the HTTP routes and the WebSockets, on one port.\n"
    "  --listen HOST:PORT  where to listen (" DEFAULT_LISTEN "); 0.0.0.0 opens it to the network,\n"
    "                      and port 0 takes a free port\n"
    "  --data DIR          the folder of the store (" DEFAULT_DATA ")\n"
    "  --no-rate-limits    for tests and benchmarks; this version has no rate limits to lift\n"
    "  --test-clock        for tests, on loopback only: the rooms' clock stands still until\n"
    "                      POST /api/test/advance moves it\n"
    "\n"
    "replay plays a replay file, with no server, and prints its final state as JSON.\n"
    "\n"
    "Exit status: 0 success, 1 failure, 2 wrong usage.\n";

enum { FLAG_LISTEN = 256, FLAG_DATA, FLAG_NO_RATE_LIMITS, FLAG_TEST_CLOCK, FLAG_VERSION };

static const struct option SERVE_FLAGS[] = {
    {"listen", required_argument, NULL, FLAG_LISTEN},
    {"data", required_argument, NULL, FLAG_DATA},
    {"no-rate-limits", no_argument, NULL, FLAG_NO_RATE_LIMITS},
    {"test-clock", no_argument, NULL, FLAG_TEST_CLOCK},
    {"help", no_argument, NULL, 'h'},
    {0},
};

static const struct option GENERAL_FLAGS[] = {
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, FLAG_VERSION},
    {0},
};

static bool refuse(const char *problem, const char *word) {
    log_failure("%s%s%s (see gridhall --help)", problem, word ? ": " : "", word ? word : "");
    return false;
}

static bool read_flag(int flag, const char *word, Config *config) {
    switch (flag) {
    case FLAG_LISTEN:
        return address_read(optarg, &config->listen) ||
               refuse("--listen takes HOST:PORT, such as " DEFAULT_LISTEN ", and was given", optarg);
    case FLAG_DATA:
        config->data_folder = optarg;
        return optarg[0] || refuse("--data takes a folder", NULL);
    case FLAG_NO_RATE_LIMITS:
        return true;
    case FLAG_TEST_CLOCK:
        config->has_test_clock = true;
        return true;
    case 'h':
        config->command = COMMAND_HELP;
        return true;
    case FLAG_VERSION:
        config->command = COMMAND_VERSION;
        return true;
    case ':':
        return refuse("this flag needs a value", word);
    default:
        return refuse("unknown flag", word);
    }
}

// Leaves `optind` at the first argument that is not a flag.
static bool read_flags(int count, char **arguments, const struct option *flags, Config *config) {
    optind = 0;
    for (int flag = 0; (flag = getopt_long(count, arguments, ":h", flags, NULL)) != -1;) {
        bool is_short = flag == '?' && optopt > 0 && optopt < FLAG_LISTEN && optopt != 'h';
        if (!read_flag(flag, is_short ? (char[]){'-', (char)optopt, '\0'} : arguments[optind - 1], config))
            return false;
    }
    return true;
}

bool config_read(int count, char **arguments, Config *config) {
    *config = (Config){.command = COMMAND_HELP, .data_folder = DEFAULT_DATA};
    address_read(DEFAULT_LISTEN, &config->listen);
    if (count < 2)
        return refuse("name a command, serve or replay", NULL);
    if (arguments[1][0] != '-') {
        count--;
        arguments++;
        if (strcmp(arguments[0], "serve") != 0 && strcmp(arguments[0], "replay") != 0)
            return refuse("unknown command", arguments[0]);
        config->command = strcmp(arguments[0], "serve") == 0 ? COMMAND_SERVE : COMMAND_REPLAY;
    }
    if (!read_flags(count, arguments, config->command == COMMAND_SERVE ? SERVE_FLAGS : GENERAL_FLAGS, config))
        return false;

    if (config->command == COMMAND_REPLAY) {
        if (optind == count)
            return refuse("replay needs a file", NULL);
        config->replay_file = arguments[optind++];
    }
    if (optind < count)
        return refuse("unexpected argument", arguments[optind]);
    return !config->has_test_clock || address_is_loopback(&config->listen) ||
           refuse("--test-clock works on a loopback address only, and --listen names", config->listen.host);
}
