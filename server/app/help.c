// gridhall --help
#include <stdio.h>

#include "app/flags.h"

static const char INTRODUCTION[] =
    "Usage: gridhall serve [FLAG...]\n"
    "       gridhall replay FILE\n"
    "       gridhall backup [--data DIR] FILE\n"
    "       gridhall restore [--data DIR] FILE\n"
    "       gridhall remove [--data DIR | --database URL] ROOM\n"
    "       gridhall copy [--data DIR] --database URL\n"
    "       gridhall --help | --version\n"
    "\n"
    "  serve    runs the server: the web client, the HTTP routes and the WebSockets, on one port\n"
    "  replay   plays a replay file, with no server, and prints its final state as JSON\n"
    "  backup   writes a consistent copy of the store, also while a server runs\n"
    "  restore  checks such a copy and makes it the store, with no server on it; the old store is kept\n"
    "  remove   removes a room, by its id or link, with its leaderboard entries; or a map, by its link.\n"
    "           A server may be running\n"
    "  copy     copies the store, with no server on it, into an empty PostgreSQL database, and checks it\n"
    "\n"
    "Each flag can be set in the environment instead: --max-body is GRIDHALL_MAX_BODY, and a switch\n"
    "takes 1 or 0. A SIZE is in bytes, KiB or MiB, and a TIME in ms, s, m, h or d.\n";

enum { NAME_COLUMNS = 29 };

static void print_flag(const Flag *flag) {
    static const char *const PLACEHOLDERS[] = {
        [FLAG_SWITCH] = "",        [FLAG_FOLDER] = "DIR",     [FLAG_ADDRESS] = "HOST:PORT",
        [FLAG_ORIGINS] = "ORIGIN", [FLAG_RANGES] = "ADDRESS", [FLAG_COUNT] = "N",
        [FLAG_SIZE] = "SIZE",      [FLAG_TIME] = "TIME",      [FLAG_URL] = "URL",
        [FLAG_NAME] = "NAME",
    };
    char usage[64];
    snprintf(usage, sizeof usage, "--%s %s", flag->name, PLACEHOLDERS[flag->kind]);
    if (flag->heading)
        printf("\n%s:\n", flag->heading);
    printf("  %-*s%s", NAME_COLUMNS, usage, flag->help);
    if (flag->most)
        printf(" (%s)", flag_number_text(flag->kind, *(const int64_t *)flag->limit).text);
    putchar('\n');
}

void help_print(void) {
    fputs(INTRODUCTION, stdout);
    for (size_t i = 0; i < FLAG_TOTAL; i++)
        print_flag(&FLAGS[i]);
    puts("\nExit status: 0 success, 1 failure, 2 wrong usage.");
}
