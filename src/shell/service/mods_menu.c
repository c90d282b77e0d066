// Leads to the level editor and the workshop, shows which mod is on, turns it off and opens
// another.
#include "shell/mods/mod_choice.h"
#include "shell/play/custom_play.h"
#include "shell/settings/settings.h"
#include "shell/widgets/menu.h"

static Next tick(void *self, Context *ctx) {
    Menu *menu = self;
    const ModChoice *choice = ctx->mod_choice;
    const Phrase workshop = settings_page(ctx->settings, "workshop.html");
    menu_begin(menu, ctx,
               (MenuText){.title = tr(ctx, "shell.create"),
                          .subtitle = choice->name[0] ? choice->name : tr(ctx, "shell.no_mod"),
                          .note = tr(ctx, workshop.text[0] ? "shell.mods_note"
                                                           : "shell.mods_note_no_site"),
                          .slots = 5});
    if (ctx->host.can_share &&
        menu_action(menu, (UiItem){NAMED(ctx, "shell.make_level"), .icon = "✏", .value = "▶"})) {
        custom_open_editor(ctx, NULL);
    }
    Next next = menu_link(menu, (UiItem){NAMED(ctx, "shell.custom_levels"), .icon = "🗺"},
                          &custom_shelf_scene);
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
