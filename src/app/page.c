#include "app/page.h"

#include "app/registry.h"
#include "app/report.h"

static const char *state(void *owner) {
    Page *page = owner;
    const Director *director = &page->app->director;
    const Play *play = &page->app->ctx.play;
    const Game *game;
    registry_scene(director->layers[0].type->name, &game);
    const Run *run =
        game && play->session && play->session->game == game ? &play->session->run : NULL;
    const RunStatus status = run ? run->status : (RunStatus){0};

    Json *json = &page->answer;
    *json = (Json){0};
    json_text(json, "scene", director_scene(director)->name);
    json_text(json, "game", game ? game->rules->id : NULL);
    json_bool(json, "playing", play->running);
    json_bool(json, "paused", play->running && director->depth > 1);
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

static const char *verify(void *owner, Bytes replay) {
    Page *page = owner;
    page->answer = (Json){0};
    report_verification(&page->answer, &page->app->ctx.resources, replay, &(Error){0});
    return page->answer.text;
}

static void open_replay(void *owner, Bytes replay) {
    App *app = ((Page *)owner)->app;
    director_follow(&app->director, &app->ctx, screening_open(&app->ctx, replay));
}

static void tell(void *owner, PageNews news) {
    Context *ctx = &((Page *)owner)->app->ctx;
    switch (news) {
    case NEWS_GRAPHICS_LOST: // SDL 3.2 does not notice. Play pauses until there is a new context.
    case NEWS_LEAVING:
        SDL_PushEvent(&(SDL_Event){.type = SDL_EVENT_WINDOW_FOCUS_LOST});
        break;
    case NEWS_GRAPHICS_RESTORED:
        SDL_PushEvent(&(SDL_Event){.type = SDL_EVENT_RENDER_DEVICE_LOST});
        break;
    case NEWS_SCORES_CHANGED:
        scores_refresh(&ctx->scores);
        break;
    case NEWS_SAVE_FAILED:
        ctx->storage.write_failed = true;
        break;
    case NEWS_COPIED:
        notice_show(ctx, phrase("🔗 %s", tr(ctx, "shell.link_copied")).text);
        break;
    }
}

void page_publish(Page *page, App *app) {
    *page = (Page){app, {page, state, verify, open_replay, tell}, {""}};
    platform_publish(&page->api);
}
