#include "round/replay_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/date.h"
#include "base/memory.h"

static const char FORMAT[] = "gridhall-replay";
static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
enum { VERSION = 1 };

static void write_options(JsonOut *out, const ReplayHead *head) {
    json_t *options = in_parse(head->options, strlen(head->options), NULL);
    json_object_set_new(options, "seed", json_integer((json_int_t)head->seed));
    char *text = json_dumps(options, JSON_COMPACT);
    out_json(out, "options", text ? text : "null");
    free(text);
    json_decref(options);
}

void replay_file_begin(JsonOut *out, const ReplayHead *head) {
    out_object(out, NULL);
    out_string(out, "format", FORMAT);
    out_int(out, "version", VERSION);
    out_string(out, "game", head->game->name);
    out_int(out, "rules", head->rules);
    write_options(out, head);
    if (head->game->outcome)
        out_int(out, "round", head->round);
    out_string(out, "started", date_text(head->started_ms).text);
    out_json(out, "names", head->names);
    out_array(out, "log");
}

void replay_file_add(JsonOut *out, const PlayEntry *entry) {
    out_object(out, NULL);
    out_int(out, "ms", entry->ms);
    if (entry->tick != GAME_NO_TICK)
        out_int(out, "tick", entry->tick);
    out_string(out, "seat", entry->seat);
    out_json(out, "action", entry->action);
    if (entry->clock)
        out_json(out, "clock", entry->clock);
    out_object_end(out);
}

void replay_file_end(JsonOut *out, int64_t ticks) {
    out_array_end(out);
    if (ticks != GAME_NO_TICK)
        out_int(out, "ticks", ticks);
    out_object_end(out);
}

static bool read_version(const json_t *file, const char *field, int newest, int64_t *version, Fault *fault) {
    if (!in_integer_within(in_field(file, field), 1, INT64_MAX, version))
        return fault_expected(fault, FAULT_BAD_MESSAGE, field, "an integer from 1 on");
    return *version <= newest || fault_set(fault, FAULT_BAD_VERSION, NULL,
                                           "`%s` is %lld, which needs a newer gridhall; this one knows %d.",
                                           field, (long long)*version, newest);
}

static bool start_round(const json_t *file, Play *play, Fault *fault) {
    const char *format = in_text(in_field(file, "format"));
    if (!format || strcmp(format, FORMAT) != 0)
        return fault_set(fault, FAULT_BAD_MESSAGE, NULL, "Not a replay file: `format` must be `%s`.", FORMAT);
    int64_t version = 0;
    if (!read_version(file, "version", VERSION, &version, fault))
        return false;
    const Game *game = game_find(in_text(in_field(file, "game")));
    if (!game)
        return fault_expected(fault, FAULT_UNKNOWN_GAME, "game", "a game that this gridhall knows");
    json_t *options = in_field(file, "options");
    if (options && !json_is_object(options))
        return fault_expected(fault, FAULT_BAD_MESSAGE, "options", "an object");
    // A valid seed is the round's own, and stands beside options that a room could not have with one.
    uint64_t seed = 0;
    if (game_read_seed(game, options, &seed))
        json_object_del(options, "seed");
    int64_t rules = 0;
    if (!read_version(file, "rules", game->rules, &rules, fault) || !game_check_options(game, options, fault))
        return false;
    int64_t round = 1;
    const json_t *number = game->outcome ? in_field(file, "round") : NULL;
    if (number && !in_integer_within(number, 1, INT32_MAX, &round))
        return fault_expected(fault, FAULT_BAD_MESSAGE, "round", "an integer from 1 on");
    *play = play_start(game, &(GameSetup){options, seed, (int)rules, (int)round});
    return true;
}

static bool read_tick(const Play *play, const json_t *object, const char *field, int64_t last, int64_t *tick,
                      Fault *fault) {
    *tick = GAME_NO_TICK;
    if (play->game->ticks && !in_integer_within(in_field(object, field), 0, INT64_MAX, tick))
        return fault_expected(fault, FAULT_BAD_MESSAGE, field, "an integer from 0 on");
    return *tick <= last ||
           fault_set(fault, FAULT_BAD_MESSAGE, NULL, "Tick %lld cannot be reached: `ticks` is %lld.",
                     (long long)*tick, (long long)last);
}

static bool play_log(const json_t *file, Play *play, Fault *fault) {
    const json_t *log = in_field(file, "log");
    if (!json_is_array(log))
        return fault_expected(fault, FAULT_BAD_MESSAGE, "log", "a list");
    int64_t last_tick = 0;
    if (!read_tick(play, file, "ticks", INT64_MAX, &last_tick, fault))
        return false;
    for (size_t i = 0; i < json_array_size(log); i++) {
        const json_t *entry = json_array_get(log, i);
        int64_t tick = 0;
        Fault cause;
        if (!read_tick(play, entry, "tick", last_tick, &tick, &cause) ||
            !play_logged(play, tick, in_text(in_field(entry, "seat")), in_field(entry, "action"), &cause))
            return fault_set(fault, cause.code, cause.reason, "log[%zu]: %s: %s", i,
                             fault_code_name(cause.code), cause.message);
    }
    play_run_until(play, last_tick);
    play_finish(play, NULL);
    return true;
}

bool replay_file_play(const char *text, size_t length, Play *play, Fault *fault) {
    size_t mark = sizeof BYTE_ORDER_MARK - 1;
    if (length < mark || memcmp(text, BYTE_ORDER_MARK, mark) != 0)
        mark = 0;
    json_error_t error;
    json_t *file = in_parse(text + mark, length - mark, &error);
    if (!file)
        return fault_set(fault, FAULT_BAD_MESSAGE, NULL, "Not JSON in UTF-8: line %d: %s", error.line,
                         error.text);

    *play = (Play){0};
    bool is_played = start_round(file, play, fault) && play_log(file, play, fault);
    json_decref(file);
    if (!is_played)
        play_free(play);
    return is_played;
}
