// The flags: one table for the command line, the environment and the help.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "app/config.h"

#define DEFAULT_LISTEN "127.0.0.1:8080"
#define DEFAULT_DATA "./gridhall-data"
#define DEFAULT_SITE_NAME "gridhall"

typedef enum {
    FLAG_SWITCH,
    FLAG_FOLDER,
    FLAG_URL,
    FLAG_NAME,
    FLAG_TEXT,
    FLAG_LINK,
    FLAG_ADDRESS,
    FLAG_ORIGINS,
    FLAG_RANGES,
    FLAG_COUNT,
    FLAG_SIZE,
    FLAG_TIME,
} FlagKind;

typedef struct {
    const char *name;
    FlagKind kind;
    void *limit;   // its place in `limits`,
    size_t offset; // or else in the Config
    int64_t least;
    int64_t most;
    const char *help;       // NULL for one that is no setting: the usage names it, and it has no variable
    const char *heading;    // of the group that it begins in the help
    unsigned also_commands; // a bit for each, beside `serve`
    bool is_not_for_serve;
} Flag;

extern const Flag FLAGS[];
extern const size_t FLAG_TOTAL;

// flag_values.c
// `source` is the flag or the variable, for the line that is logged if the text is wrong.
bool flag_set(const Flag *flag, const char *text, const char *source, Config *config);

// A number of the flag's kind, as it could be typed.
typedef struct {
    char text[32];
} FlagText;

FlagText flag_number_text(FlagKind kind, int64_t number);

// What was typed, for an error: cut short where a password could begin.
typedef struct {
    char text[200];
} FlagQuote;

FlagQuote flag_quote(const char *text);

// help.c
void help_print(void);
