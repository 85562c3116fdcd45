// POST /api/me/stars: a player's best award for each level, after any that the request adds.
#include <string.h>

#include "api/errand.h"
#include "api/routes.h"
#include "base/memory.h"
#include "store/growth.h"
#include "store/stars.h"

enum { MOST_ADDED = 16, MOST_SCORE = 1000 * 1000 };

typedef struct {
    Errand errand;
    SecretHash player;
    StoredAward added[MOST_ADDED];
    size_t count;
} StarsErrand;

static void write_award(void *out, const StoredAward *award) {
    out_object(out, NULL);
    out_string(out, "game", award->game);
    out_string(out, "level", award->level);
    out_int(out, "stars", award->stars);
    out_int(out, "score", award->score);
    out_object_end(out);
}

static StoreStatus read_awards(StoreRead *read, StoreConnection *connection) {
    StarsErrand *asked = CONTAINER_OF(read, StarsErrand, errand.read);
    JsonOut *out = &asked->errand.out;
    out_object(out, NULL);
    out_array(out, "awards");
    bool is_read = store_get_awards(connection, &asked->player, write_award, out);
    out_array_end(out);
    out_object_end(out);
    return is_read ? STORE_OK : STORE_FAILED;
}

static bool add_awards(StoreWrite *write, StoreConnection *connection) {
    const StarsErrand *asked = CONTAINER_OF(write, StarsErrand, errand.write);
    for (size_t i = 0; i < asked->count; i++)
        if (!store_award_player(connection, &asked->player, &asked->added[i]))
            return false;
    return true;
}

static bool read_award(const json_t *json, StoredAward *award) {
    const Game *game = game_find(in_text(in_field(json, "game")));
    award->level = in_text(in_field(json, "level"));
    if (!game || !game->award || !award->level)
        return false;
    award->game = game->name;
    size_t length = strspn(award->level, "abcdefghijklmnopqrstuvwxyz0123456789/-");
    return length > 0 && length < GAME_LEVEL_SIZE && !award->level[length] &&
           in_integer_within(in_field(json, "stars"), 1, GAME_MOST_STARS, &award->stars) &&
           in_integer_within(in_field(json, "score"), 0, MOST_SCORE, &award->score);
}

static void read_added(StarsErrand *asked, const json_t *list) {
    Errand *errand = &asked->errand;
    asked->count = json_array_size(list);
    bool is_read = json_is_array(list) && asked->count <= MOST_ADDED;
    for (size_t i = 0; is_read && i < asked->count; i++)
        is_read = read_award(json_array_get(list, i), &asked->added[i]);
    if (!is_read)
        fault_expected(&errand->fault, FAULT_BAD_MESSAGE, "add", "a list of at most 16 awards");
    for (size_t i = 0; !errand->fault.code && i < asked->count; i++)
        errand_spend(errand, &errand->call->allowance->stored_actions, RATE_STORED_ACTIONS);
    errand->growth = (int64_t)asked->count * GROWTH_OF_AN_AWARD;
    errand->write.work = add_awards;
}

void route_stars(const Api *api, HttpCall *call, PathPart part) {
    (void)part;
    StarsErrand *asked = errand_create(sizeof *asked, api, call);
    Errand *errand = &asked->errand;
    errand->read.work = read_awards;
    if (errand_read_player(errand, &asked->player) && in_field(errand->body, "add"))
        read_added(asked, in_field(errand->body, "add"));
    errand_run(errand);
}
