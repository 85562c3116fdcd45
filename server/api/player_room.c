#include "api/player_room.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "round/names.h"
#include "round/outcome.h"

// Takes over the tree, which is NULL if the store's text was no JSON.
static void write_tree(json_t *tree, JsonOut *out, const char *key) {
    char *text = json_is_object(tree) ? memory_checked(json_dumps(tree, JSON_COMPACT)) : NULL;
    out_json(out, key, text ? text : "{}");
    free(text);
    json_decref(tree);
}

static bool has_list(json_t *option) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (option, key, value)
        if (json_is_array(value))
            return true;
    return json_is_array(option);
}

static void write_options(const Game *game, const char *text, JsonOut *out) {
    json_t *options = in_parse(text, strlen(text), NULL);
    if (game_has_level(game, options)) {
        out_bool(out, "own_level", true);
        json_object_del(options, game->levels->option);
    }
    const char *key = NULL;
    json_t *value = NULL;
    void *next = NULL;
    json_object_foreach_safe (options, next, key, value) {
        if (has_list(value))
            json_object_del(options, key);
    }
    write_tree(options, out, "options");
}

static void write_holders(const Game *game, const PlayerRoom *room, JsonOut *out) {
    SeatSet bots = room->summary.people ? ~room->summary.people : 0;
    out_object(out, "holders");
    for (int seat = 0; seat < game->seats.count; seat++) {
        bool is_bot = bots & seat_bit(seat);
        const char *name = is_bot ? BOT_NAME : player_room_holder(room, game->seats.names[seat]);
        if (!name) {
            out_null(out, game->seats.names[seat]);
            continue;
        }
        out_object(out, game->seats.names[seat]);
        out_string(out, "name", name);
        out_bool(out, "bot", is_bot);
        out_object_end(out);
    }
    out_object_end(out);
}

static void write_round(const Game *game, const PlayerRoom *room, JsonOut *out) {
    out_int(out, "round", room->round);
    out_bool(out, "over", room->summary.is_over || room->left_seats);
    if (room->summary.status[0])
        out_string(out, "status", room->summary.status);
    char *names = round_names_read(game, room->names);
    out_json(out, "names", names);
    free(names);
    if (room->outcome[0])
        write_tree(in_parse(room->outcome, strlen(room->outcome), NULL), out, "outcome");
    if (game->outcome && room->seats) {
        Score score = score_read(game, room->score);
        score_write(&score, game, out, "score");
    }
    if (room->has_result)
        out_int(out, "board_score", room->result_score);
}

void player_room_write(const PlayerRoom *room, JsonOut *out) {
    const Game *game = game_find(room->game);
    if (!game)
        return;
    out_object(out, NULL);
    out_string(out, "room", room->id.text);
    out_string(out, "game", game->name);
    game_write_seats(game, room->seats, out, "seats");
    if (room->left_seats)
        game_write_seats(game, room->left_seats, out, "left");
    out_bool(out, "your_turn", room->place.is_own_turn);
    out_string(out, "active", date_text(room->place.active_ms).text);
    write_options(game, room->options, out);
    write_holders(game, room, out);
    write_round(game, room, out);
    if (room->has_next)
        out_bool(out, "has_next", true);
    out_object_end(out);
}
