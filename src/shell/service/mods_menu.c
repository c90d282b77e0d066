// Shows which mod is on, turns it off, opens another, and leads to the workshop.
#include "shell/mods/mod_choice.h"
#include "shell/settings/settings.h"
#include "shell/widgets/menu.h"

// Empty on a desktop whose settings name no site.
static Phrase workshop_address(const Context *ctx) {
    Phrase site = settings_site(ctx->settings);
    char *last = SDL_strrchr(site.text, '/');
    if (last && (!last[1] || SDL_strstr(last, ".html"))) {
        *last = '\0';
    }
    return site.text[0] ? phrase("%s/workshop.html?lang=%s", site.text, ctx->lang.code) : site;
}

static Next tick(void *self, Context *ctx) {
    Menu *menu = self;
    const ModChoice *choice = ctx->mod_choice;
    const Phrase workshop = workshop_address(ctx);
    Next next = STAY;
    menu_begin(menu, ctx,
               (MenuText){.title = tr(ctx, "shell.mods"),
                          .subtitle = choice->name[0] ? choice->name : tr(ctx, "shell.no_mod"),
                          .note = tr(ctx, workshop.text[0] ? "shell.mods_note"
                                                           : "shell.mods_note_no_site"),
                          .slots = 3});
    if (workshop.text[0] && ctx->host.can_share &&
        menu_action(menu, (UiItem){NAMED(ctx, "shell.workshop"), .icon = "🎨", .value = "▶"})) {
        platform_open_link(workshop.text);
    }
    if (ctx->host.can_pick_file &&
        menu_action(menu, (UiItem){NAMED(ctx, "shell.open_mod"), .icon = "📂"})) {
        platform_pick_file(ctx->screen.window);
    }
    if (choice->name[0] && menu_toggle(menu, "shell.use_mod", choice->on)) {
        next = mod_choice_turn(ctx->mod_choice, !choice->on);
    }
    return next_or(next, menu_end(menu));
}

const SceneType mods_scene = {MENU_SCENE("mods", tick), .guarded = true};
