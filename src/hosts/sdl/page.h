// What the arcade says to a web page and hears from it: `window.recreativa`, and the page's news.
#pragma once

#include "app/app.h"
#include "app/json.h"
#include "hosts/sdl/mirror.h"
#include "hosts/sdl/workbench.h"

typedef struct Page {
    App *app;
    PageApi api;
    Json answer;
    Workbench workbench;
    Mirror mirror;
} Page;

// Publishes `window.recreativa`. `page` and `app` must stay at the same addresses from now on.
void page_publish(Page *page, App *app);
