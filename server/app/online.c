#include "app/online.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "app/version.h"
#include "base/memory.h"
#include "store/cluster.h"
#include "store/commands.h"

enum { BACKLOG = 16, PATIENCE_MS = 10 * SECOND_MS };

typedef struct Asker {
    uv_pipe_t pipe;
    uv_write_t write;
    JsonOut answer;
    LIST_ENTRY(Asker) link;
} Asker;

typedef struct {
    struct sockaddr_un name;
    uid_t owner; // of the folder
} Desk;

static Desk desk_of(const char *folder) {
    struct stat about = {0};
    stat(folder, &about);
    Desk desk = {.name.sun_family = AF_UNIX, .owner = about.st_uid};
    snprintf(desk.name.sun_path + 1, sizeof desk.name.sun_path - 1, "gridhall-%llx-%llx",
             (unsigned long long)about.st_dev, (unsigned long long)about.st_ino);
    return desk;
}

// Such a socket has no permissions of its own.
static bool is_trusted(int descriptor, uid_t user) {
    struct ucred peer;
    return getsockopt(descriptor, SOL_SOCKET, SO_PEERCRED, &peer, &(socklen_t){sizeof peer}) == 0 &&
           (peer.uid == 0 || peer.uid == geteuid() || peer.uid == user);
}

static void free_asker(uv_handle_t *handle) {
    Asker *asker = CONTAINER_OF(handle, Asker, pipe);
    buffer_free(&asker->answer.text);
    free(asker);
}

static void dismiss(Asker *asker) {
    LIST_REMOVE(asker, link);
    uv_close((uv_handle_t *)&asker->pipe, free_asker);
}

static void on_answered(uv_write_t *write, int status) {
    (void)status;
    if (!uv_is_closing((uv_handle_t *)write->handle))
        dismiss(CONTAINER_OF(write, Asker, write));
}

static bool answer(Asker *asker, Hall *hall) {
    JsonOut *out = &asker->answer;
    out_object(out, NULL);
    out_null(out, "node");
    out_string(out, "version", VERSION);
    hall_write_rosters(hall, out, "rooms");
    out_object_end(out);
    uv_buf_t bytes = {.base = out->text.bytes, .len = out->text.length};
    return uv_write(&asker->write, (uv_stream_t *)&asker->pipe, &bytes, 1, on_answered) == 0;
}

static void on_asked(uv_stream_t *listener, int status) {
    if (status != 0)
        return;
    OnlineDesk *desk = CONTAINER_OF(listener, OnlineDesk, listener);
    Asker *asker = memory_zeroed(sizeof *asker);
    LIST_INSERT_HEAD(&desk->askers, asker, link);
    uv_pipe_init(listener->loop, &asker->pipe, false);
    int descriptor = -1;
    if (uv_accept(listener, (uv_stream_t *)&asker->pipe) != 0 ||
        uv_fileno((uv_handle_t *)&asker->pipe, &descriptor) != 0 || !is_trusted(descriptor, 0) ||
        !answer(asker, desk->hall))
        dismiss(asker);
}

void online_desk_open(OnlineDesk *desk, uv_loop_t *loop, const char *folder, Hall *hall) {
    Desk place = desk_of(folder);
    int descriptor = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (descriptor < 0 || bind(descriptor, (struct sockaddr *)&place.name, sizeof place.name) != 0) {
        log_error("`gridhall status` will not see who is online: %s", strerror(errno));
        if (descriptor >= 0)
            close(descriptor);
        return;
    }
    desk->hall = hall;
    uv_pipe_init(loop, &desk->listener, false);
    uv_pipe_open(&desk->listener, descriptor);
    uv_listen((uv_stream_t *)&desk->listener, BACKLOG, on_asked);
}

void online_desk_close(OnlineDesk *desk) {
    if (desk->hall)
        uv_close((uv_handle_t *)&desk->listener, NULL);
    for (Asker *asker = LIST_FIRST(&desk->askers), *next = NULL; asker; asker = next) {
        next = LIST_NEXT(asker, link);
        dismiss(asker);
    }
}

static json_t *ask_server(const char *folder) {
    Desk desk = desk_of(folder);
    Buffer text = {0};
    int descriptor = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (descriptor >= 0 && connect(descriptor, (struct sockaddr *)&desk.name, sizeof desk.name) == 0 &&
        is_trusted(descriptor, desk.owner))
        for (ssize_t length = 0; poll(&(struct pollfd){descriptor, POLLIN, 0}, 1, PATIENCE_MS) > 0 &&
                                 (length = read(descriptor, buffer_reserve(&text, BUFSIZ), BUFSIZ)) > 0;)
            text.length += (size_t)length;
    if (descriptor >= 0)
        close(descriptor);
    json_t *server = in_parse(buffer_text(&text), text.length, NULL);
    buffer_free(&text);
    return server ? server : json_pack("{sn sn s[]}", "node", "version", "rooms");
}

typedef struct {
    StoreRead read;
    json_t *servers;
} Nodes;

static StoreStatus read_nodes(StoreRead *read, StoreConnection *connection) {
    return store_get_nodes(connection, CONTAINER_OF(read, Nodes, read)->servers);
}

json_t *online_read_servers(StoreConnection *connection, const Config *config) {
    Nodes nodes = {.read.work = read_nodes, .servers = json_array()};
    if (!config->database && store_folder_has_server(connection))
        json_array_append_new(nodes.servers, ask_server(config->data_folder));
    if (!config->database || store_read_now(connection, &nodes.read))
        return nodes.servers;
    json_decref(nodes.servers);
    return NULL;
}
