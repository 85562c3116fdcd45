// The bot's turn. It thinks off the loop, on a copy of what its seat may see, while the room goes on. Its
// action is committed once it has one and its pause is over, unless the room has moved on meanwhile.
#include <stdlib.h>

#include "base/memory.h"
#include "room/internal.h"
#include "round/viewer.h"

enum { PAUSES_IN_A_CLOCK = 32 };

// A pause takes only a small share of the time that is left, so the bot never loses by its pauses.
static int64_t pause_ms(const Play *play, int seat) {
    int64_t usual = play->game->bot->pause_ms;
    return play_has_clock(play) ? earlier(usual, play->turns->left_ms[seat] / PAUSES_IN_A_CLOCK) : usual;
}

static void choose(Work *work) {
    Thought *thought = CONTAINER_OF(work, Thought, work);
    thought->action = thought->play.game->bot->choose(thought->play.state, thought->seat);
}

Thought *bot_begin_thought(Room *room) {
    const RoomRecord *record = &room->view.record;
    Bot *bot = &room->bot;
    int seat = record_bot_turn(record);
    int64_t seq = seat < 0 ? -1 : record->seq;
    if (bot->seq != seq) {
        bot->seq = seq;
        bot->due = seat < 0 ? NEVER : room_now(room) + pause_ms(&record->play, seat);
        bot->has_action = false;
    }
    if (seat < 0 || bot->has_action || bot->is_thinking)
        return NULL;
    bot->is_thinking = true;
    Thought *thought = memory_zeroed(sizeof *thought);
    *thought = (Thought){
        .work.run = choose, .room = room, .play = viewer_copy(&record->play, seat), .seat = seat, .seq = seq};
    return thought;
}

void bot_end_thought(Thought *thought) {
    Bot *bot = &thought->room->bot;
    bot->is_thinking = false;
    bot->has_action = thought->seq == bot->seq;
    bot->action = thought->action;
    play_free(&thought->play);
    free(thought);
}

int64_t bot_due(const Room *room) {
    return room->bot.has_action ? room->bot.due : NEVER;
}

Change *bot_act(Room *room) {
    if (room_now(room) < bot_due(room))
        return NULL;
    // After an action that cannot be stored, the pause begins anew.
    room->bot.due = room_now(room) + later(room->view.record.game->bot->pause_ms, 1);
    return step_act(room, &room->bot.action, record_bot_turn(&room->view.record), &(Fault){0});
}
