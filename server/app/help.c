// gridhall --help
#include <stdio.h>

#include "app/flags.h"

static const char INTRODUCTION[] =
    "Usage: gridhall serve [FLAG...]\n"
    "       gridhall replay FILE\n"
    "       gridhall backup [--data DIR] FILE\n"
    "       gridhall restore [--data DIR] FILE\n"
    "       gridhall status [STORE] [--json]\n"
    "       gridhall rooms [STORE] [--json] [--limit N] [--before N] [TEXT]\n"
    "       gridhall remove [STORE] ROOM\n"
    "       gridhall erase [STORE] PLAYER | --name NAME\n"
    "       gridhall bar [STORE] [--for TIME] [--no-address] PLAYER\n"
    "       gridhall bars [STORE] [--json]\n"
    "       gridhall unbar [STORE] PLAYER\n"
    "       gridhall copy [--data DIR] --database URL\n"
    "       gridhall --help | --version\n"
    "\n"
    "  serve    runs the server: the web client, the HTTP routes and the WebSockets, on one port\n"
    "  replay   plays a replay file, with no server, and prints its final state as JSON\n"
    "  backup   writes a consistent copy of the store, also while a server runs\n"
    "  restore  checks such a copy and makes it the store, with no server on it; the old store is kept\n"
    "  status   shows the version, the store's size and growth, the last backup, and who is online\n"
    "  rooms    lists the newest 20 rooms, or those with a name, title, game, player, id or link\n"
    "  remove   removes a room, by its id or link, with its leaderboard entries; or a map, by its link\n"
    "  erase    takes a player or a name off every seat, replay and leaderboard, for good\n"
    "  bar      keeps a player out, for a day by default, and if they are online everybody at their address\n"
    "  bars     lists the bars, and unbar lifts one\n"
    "  copy     copies the store, with no server on it, into an empty PostgreSQL database, and checks it\n"
    "\n"
    "A STORE is --data DIR or --database URL, and a server may be running on it. A PLAYER is the 12 letters\n"
    "and digits that status and rooms show beside a name.\n"
    "\n"
    "Each flag below can be set in the environment instead: --max-body is GRIDHALL_MAX_BODY, and a\n"
    "switch takes 1 or 0. A SIZE is in bytes, KiB or MiB, and a TIME in ms, s, m, h or d.\n";

enum { NAME_COLUMNS = 29 };

static void print_flag(const Flag *flag) {
    static const char *const PLACEHOLDERS[] = {
        [FLAG_SWITCH] = "",        [FLAG_FOLDER] = "DIR",     [FLAG_ADDRESS] = "HOST:PORT",
        [FLAG_ORIGINS] = "ORIGIN", [FLAG_RANGES] = "ADDRESS", [FLAG_COUNT] = "N",
        [FLAG_SIZE] = "SIZE",      [FLAG_TIME] = "TIME",      [FLAG_URL] = "URL",
        [FLAG_NAME] = "NAME",      [FLAG_TEXT] = "TEXT",      [FLAG_LINK] = "LINK",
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
        if (FLAGS[i].help)
            print_flag(&FLAGS[i]);
    puts("\nExit status: 0 success, 1 failure, 2 wrong usage.");
}
