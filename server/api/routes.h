// One function for each HTTP route.
#pragma once

#include "api/http.h"
#include "api/target.h"

typedef void Route(const Api *api, HttpCall *call, PathPart part);

// client_routes.c
// Answers with the page or file that the call means, or sends it there. False if it means none.
bool client_answer(const Api *api, HttpCall *call);

// client_files.c
Route route_schema;

// room_routes.c
Route route_health;
Route route_games;
Route route_create_room;
Route route_options;
Route route_match;
Route route_lobby;
Route route_read_room;
Route route_advance_clock;

// player_route.c
Route route_player;

// stars_route.c
Route route_stars;

// map_routes.c
Route route_map;
Route route_my_maps;
Route route_save_map;
Route route_delete_map;

// replay_route.c
Route route_replay;

// frames_route.c
Route route_frames;

// leaderboard_routes.c
Route route_leaderboard;
Route route_result;
