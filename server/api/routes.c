#include "api/routes.h"

#include <string.h>

#include "api/client_files.h"
#include "base/memory.h"
#include "protocol/limits.h"

// A page is not told why its WebSocket was refused. This meets the same check of Origin, and nothing else.
static void route_check_origin(const Api *api, HttpCall *call, PathPart part) {
    (void)api, (void)part;
    call->answer(call, &(HttpReply){.status = 204, .content_type = "text/plain", .headers = HTTP_NO_STORE});
}

// The pages are listed in client_routes.c.
static const struct {
    HttpMethod method;
    const char *path;
    Route *route;
} ROUTES[] = {
    {HTTP_GET, "/healthz", route_health},
    {HTTP_GET, "/protocol/**", route_schema},
    {HTTP_GET, "/api/games", route_games},
    {HTTP_POST, "/api/rooms", route_create_room},
    {HTTP_POST, "/api/options", route_options},
    {HTTP_POST, "/api/match", route_match},
    {HTTP_POST, "/api/me", route_player},
    {HTTP_POST, "/api/me/stars", route_stars},
    {HTTP_POST, "/api/me/maps", route_my_maps},
    {HTTP_POST, "/api/me/maps/*", route_map},
    {HTTP_GET, "/api/maps/*", route_map},
    {HTTP_POST, "/api/maps", route_save_map},
    {HTTP_POST, "/api/maps/*/delete", route_delete_map},
    {HTTP_GET, "/api/rooms", route_lobby},
    {HTTP_GET, "/api/rooms/*", route_read_room},
    {HTTP_GET, "/api/rooms/*/replay", route_replay},
    {HTTP_GET, "/api/rooms/*/frames", route_frames},
    {HTTP_GET, "/api/rooms/*/result", route_result},
    {HTTP_GET, "/api/leaderboards/*", route_leaderboard},
    {HTTP_POST, "/api/me/leaderboards/*", route_leaderboard},
    {HTTP_POST, "/api/origin", route_check_origin},
    {HTTP_POST, "/api/test/advance", route_advance_clock},
};

static bool is_for_programs(HttpCall *call) {
    const char *path = buffer_text(&call->path);
    return strncmp(path, "/api/", strlen("/api/")) == 0 || strcmp(path, "/healthz") == 0 ||
           strncmp(path, "/protocol/", strlen("/protocol/")) == 0;
}

// Somebody who is barred may read, and so be told why, but makes nothing, and hands nothing to a new player.
static bool is_barred(const Api *api, HttpCall *call, Route *route) {
    if (route == route_player)
        return barred_is_in_body(api->barred, &call->body, "absorb");
    return (route == route_create_room || route == route_match || route == route_save_map) &&
           (call->is_address_barred || barred_is_in_body(api->barred, &call->body, "player"));
}

void api_refuse(const Api *api, HttpCall *call, const Fault *fault) {
    if (call->takes_html && !is_for_programs(call))
        client_send_fault(api, call, fault);
    else
        http_answer_fault(call, fault);
}

void api_route(const Api *api, HttpCall *call) {
    // A page reads its query itself, in the browser, and so loses nothing by the cut.
    if (call->method == HTTP_GET && !is_for_programs(call) && client_answer(api, call))
        return;
    Fault fault;
    if (call->is_target_cut) {
        fault_set(&fault, FAULT_TOO_LARGE, NULL, "The URL is longer than %s.",
                  limits_size_text(limits.header_bytes).text);
        api_refuse(api, call, &fault);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(ROUTES); i++) {
        PathPart part = {0};
        if (ROUTES[i].method == call->method &&
            target_path_matches(ROUTES[i].path, buffer_text(&call->path), &part)) {
            if (is_barred(api, call, ROUTES[i].route))
                http_answer_fault(call, &BARRED_FAULT);
            else
                ROUTES[i].route(api, call, part);
            return;
        }
    }
    fault_set(&fault, FAULT_NOT_FOUND, NULL, "There is no such route.");
    api_refuse(api, call, &fault);
}

bool api_is_file_path(const char *path) {
    return target_path_matches("/static/**", path, &(PathPart){0}) ||
           target_path_matches("/protocol/**", path, &(PathPart){0});
}

bool api_read_socket_target(const char *target, RoomId *id) {
    Buffer path = {0};
    target_read_path(target, &path);
    PathPart part = {0};
    bool is_socket = target_path_matches("/ws/*", buffer_text(&path), &part);
    if (is_socket)
        *id = room_id_read(part.text, part.length);
    buffer_free(&path);
    return is_socket;
}
