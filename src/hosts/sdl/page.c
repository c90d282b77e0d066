#include "hosts/sdl/page.h"

#include "app/registry.h"
#include "app/run_json.h"
#include "shell/play/party.h"

static const char *state(void *owner) {
    Page *page = owner;
    const Director *director = &page->app->director;
    const Play *play = &page->app->ctx.play;
    const Game *game;
    registry_scene(page->app->ctx.base->name, &game);
    game = page->app->ctx.base == &round_scene ? page->app->ctx.game : game;
    const Run *run = game && play->match && play->match->game == game ? &play->match->run : NULL;
    const RunStatus status = run ? run->status : (RunStatus){0};

    Json *json = &page->answer;
    *json = (Json){0};
    json_text(json, "scene", director_scene(director)->name);
    json_text(json, "game", game ? game->rules->id : NULL);
    json_bool(json, "playing", play->running);
    json_bool(json, "paused", play->running && director_is_covered(director));
    json_bool(json, "loading", director->curtain == 1);
    const Online *online = page->app->ctx.online;
    json_text(json, "room", online->peer.has_been_in ? online->peer.code.digits : NULL);
    const Context *ctx = &page->app->ctx;
    const Phrase pad_link = ctx->phones->is_on ? phones_link(ctx->phones) : (Phrase){0};
    json_text(json, "pad_link", pad_link.text[0] ? pad_link.text : NULL);
    json_number(json, "seats", cup_people(&ctx->cup->cup));
    const ModChoice *mod = page->app->ctx.mod_choice;
    json_text(json, "mod", mod->on ? mod->name : NULL);
    json_number(json, "tick", run ? run->tick : 0);
    json_number(json, "score", status.score);
    json_number(json, "lives", status.lives);
    json_number(json, "player_x", status.player_x);
    for (int i = 0; i < MAX_TOTALS && status.totals[i].name; i++) {
        if (SDL_strcmp(status.totals[i].name, "lives") != 0) {
            json_number(json, status.totals[i].name, status.totals[i].value);
        }
    }
    return json->text;
}

LOADED_LATER static const char *verify(void *owner, Bytes replay) {
    Page *page = owner;
    page->answer = (Json){0};
    run_json_verdict(&page->answer, page->app->ctx.resources, replay, &(Error){0});
    return page->answer.text;
}

static void open_file(void *owner, const char *name, Bytes file) {
    app_open_file(((Page *)owner)->app, name, file);
}

static Bytes ask(void *owner, const char *request, Bytes input) {
    Page *page = owner;
    return workbench_ask(&page->workbench, page->app, request, input);
}

static void press_back(App *app) {
    app_handle(app, &(SDL_Event){.key = {.type = SDL_EVENT_KEY_DOWN,
                                         .scancode = SDL_SCANCODE_AC_BACK,
                                         .down = true}});
    app_handle(app,
               &(SDL_Event){.key = {.type = SDL_EVENT_KEY_UP, .scancode = SDL_SCANCODE_AC_BACK}});
}

static void work(void *owner, const char *id, bool is_press) {
    App *app = ((Page *)owner)->app;
    input_request(&app->ctx.input, id, is_press);
    app->still_frames = 0;
}

static const char *copied_key(const App *app) {
    const SceneType *scene = director_scene(&app->director);
    if (scene == &room_scene || scene == &custom_sending_scene) {
        return "shell.invitation_copied";
    }
    return scene == &card_scene ? "shell.card_copied" : "shell.link_copied";
}

static void tell(void *owner, PageNews news) {
    Context *ctx = &((Page *)owner)->app->ctx;
    switch (news) {
    case NEWS_LEAVING:
        app_secure(((Page *)owner)->app);
        SDL_PushEvent(&(SDL_Event){.type = SDL_EVENT_WINDOW_FOCUS_LOST});
        break;
    case NEWS_GRAPHICS_LOST: // SDL 3.2 does not notice. Play pauses until there is a new context.
        SDL_PushEvent(&(SDL_Event){.type = SDL_EVENT_WINDOW_FOCUS_LOST});
        break;
    case NEWS_GRAPHICS_RESTORED:
        SDL_PushEvent(&(SDL_Event){.type = SDL_EVENT_RENDER_DEVICE_LOST});
        break;
    case NEWS_FILES_CHANGED:
        app_refresh(((Page *)owner)->app);
        break;
    case NEWS_SAVE_FAILED:
        ctx->storage->write_failed = true;
        break;
    case NEWS_FETCHED:
        app_take_fetched(((Page *)owner)->app);
        break;
    case NEWS_BACK:
        press_back(((Page *)owner)->app);
        break;
    case NEWS_COPIED:
        notice_show(ctx->notices, phrase("🔗 %s", tr(ctx, copied_key(((Page *)owner)->app))).text);
        break;
    }
}

static void type(void *owner, const char *text) {
    app_handle(((Page *)owner)->app,
               &(SDL_Event){.text = {.type = SDL_EVENT_TEXT_INPUT, .text = text}});
}

// SDL cancels the browser's handling of every key that it posts, so these must not be posted.
static bool SDLCALL leave_browser_its_keys(void *ctx, SDL_Event *event) {
    if (event->type != SDL_EVENT_KEY_DOWN) {
        return true;
    }
    const Input *input = &((const Context *)ctx)->input;
    const SDL_Scancode key = event->key.scancode;
    if (key == SDL_SCANCODE_F5 || key == SDL_SCANCODE_F11 || key == SDL_SCANCODE_F12) {
        return false;
    }
    // Ctrl alone is no shortcut, and may be a player's fire button.
    const bool is_control = key == SDL_SCANCODE_LCTRL || key == SDL_SCANCODE_RCTRL;
    const bool bound_in_play =
        input->seats_locked && keyboard_is_bound(&input->bindings[input->layout], key);
    return is_control || bound_in_play || !(event->key.mod & (SDL_KMOD_CTRL | SDL_KMOD_GUI));
}

void page_publish(Page *page, App *app) {
    *page = (Page){.app = app,
                   .api = {.owner = page,
                           .state = state,
                           .verify = verify,
                           .open = open_file,
                           .ask = ask,
                           .tell = tell,
                           .type = type,
                           .work = work}};
    SDL_SetEventFilter(leave_browser_its_keys, &app->ctx);
    platform_publish(&page->api);
}
