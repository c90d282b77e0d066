#include "shell/progress/progress.h"

Course progress_course(const Game *game, int mode, const char *mod) {
    Course course = {0};
    SDL_strlcpy(course.game, game->rules->id, sizeof course.game);
    SDL_strlcpy(course.mode, rules_mode(game->rules, mode).name, sizeof course.mode);
    SDL_strlcpy(course.mod, mod, sizeof course.mod);
    return course;
}

LevelRecord progress_of(const Progress *progress, const Course *course, int level) {
    LevelRecord subject = {.course = *course, .level = level};
    SDL_strlcpy(subject.player, progress->player, sizeof subject.player);
    const LevelRecord *record = record_set_find(&progress->records->all, RECORD_LEVEL, &subject);
    return record ? *record : subject;
}

bool progress_put(const Progress *progress, RecordKind kind, const void *record) {
    Takings *takings = progress->takings;
    if (takings && !record_set_find(&takings->before, kind, record)) {
        const void *known = record_set_find(&progress->records->all, kind, record);
        const AnyRecord blank = record_blank(kind, record);
        record_set_put(&takings->before, kind, known ? known : &blank);
    }
    if (takings) {
        record_set_put(&takings->deeds, kind, record);
    }
    return progress->player[0] && records_put(progress->records, kind, record);
}

void takings_free(Takings *takings) {
    record_set_free(&takings->deeds);
    record_set_free(&takings->before);
}

// A record that anything else has added to since, such as a backup, stays as it is.
static void take_back(const Progress *progress) {
    const Takings *takings = progress->takings;
    RecordSet earlier = {0};
    records_refresh(progress->records);
    for (RecordKind kind = 0; kind < RECORD_KINDS; kind++) {
        for (int i = 0; i < takings->before.lists[kind].count; i++) {
            const void *before = record_set_at(&takings->before, kind, i);
            const void *now = record_set_find(&progress->records->all, kind, before);
            AnyRecord after;
            SDL_memcpy(&after, before, record_types[kind].size);
            record_types[kind].join(&after, record_set_find(&takings->deeds, kind, before));
            if (now && record_compare(kind, now, &after) == 0) {
                record_set_put(&earlier, kind, before);
            }
        }
    }
    records_put_back(progress->records, &earlier);
    record_set_free(&earlier);
}

// Counts one more try at the level, or the same one again.
static void count_try(const Progress *progress, LevelRecord *record, bool is_cleared, bool is_new) {
    const LevelRecord own = progress_of(progress, &record->course, record->level);
    record->cleared = is_cleared ? int_clamp(own.cleared + is_new, 1, MOST_TRIES) : 0;
    record->failures = is_cleared ? 0 : int_min(own.failures + is_new, MOST_TRIES);
}

LOADED_LATER void progress_give(Progress *progress, const char *player) {
    take_back(progress);
    Takings given = *progress->takings;
    *progress->takings = (Takings){0};
    SDL_strlcpy(progress->player, player, sizeof progress->player);
    for (RecordKind kind = 0; kind < RECORD_KINDS; kind++) {
        for (int i = 0; i < given.deeds.lists[kind].count; i++) {
            AnyRecord deed;
            SDL_memcpy(&deed, record_set_at(&given.deeds, kind, i), record_types[kind].size);
            SDL_strlcpy(record_player(kind, &deed), progress->player, RECORD_ID_SIZE);
            if (kind == RECORD_LEVEL) {
                count_try(progress, &deed.level, deed.level.cleared > 0, true);
            }
            progress_put(progress, kind, &deed);
        }
    }
    takings_free(&given);
}

void progress_add_level(const Progress *progress, const Course *course, const Run *run,
                        LevelTry how) {
    LevelRecord record = {.course = *course, .level = run->options.stage};
    SDL_strlcpy(record.player, progress->player, sizeof record.player);
    count_try(progress, &record, run_is_cleared(run), how.is_new);
    if (run_is_cleared(run)) {
        record.rating = record.replay_rating = int_clamp(run_total(run, "rating"), 0, TOP_RATING);
        record.best_score = record.replay_score = int_max(0, run->status.score);
        record.assisted_stars = how.is_assisted ? record.rating : 0;
        record.file = how.replay;
        record.has_last_prize = how.matches_expert;
    }
    progress_put(progress, RECORD_LEVEL, &record);
}

bool progress_is_open(const Progress *progress, const Course *course, int level) {
    const LevelRecord before = progress_of(progress, course, level - 1);
    return level == 1 || before.cleared > 0 || before.rating > 0 ||
           before.failures >= FAILURES_TO_PASS || progress_of(progress, course, level).rating > 0;
}

int progress_stars(const Progress *progress, const Course *course, int levels) {
    int stars = 0;
    for (int level = 1; level <= levels; level++) {
        stars += progress_of(progress, course, level).rating;
    }
    return stars;
}

MedalRecord progress_of_medal(const Progress *progress, const char *game, const char *medal) {
    MedalRecord subject = {0};
    SDL_strlcpy(subject.player, progress->player, sizeof subject.player);
    SDL_strlcpy(subject.game, game, sizeof subject.game);
    SDL_strlcpy(subject.medal, medal, sizeof subject.medal);
    const MedalRecord *record = record_set_find(&progress->records->all, RECORD_MEDAL, &subject);
    return record ? *record : subject;
}

static MonthRecord stamp_of(const Progress *progress, const char *game, int32_t date) {
    MonthRecord stamp = {.month = date / 100, .days = 1 << (date % 100 - 1)};
    SDL_strlcpy(stamp.player, progress->player, sizeof stamp.player);
    SDL_strlcpy(stamp.game, game, sizeof stamp.game);
    return stamp;
}

bool progress_is_stamped(const Progress *progress, const char *game, int32_t date) {
    const MonthRecord stamp = stamp_of(progress, game, date);
    const MonthRecord *record = record_set_find(&progress->records->all, RECORD_MONTH, &stamp);
    return record && (record->days & stamp.days);
}

bool progress_stamp_is_assisted(const Progress *progress, const char *game, int32_t date) {
    const MonthRecord stamp = stamp_of(progress, game, date);
    const MonthRecord *record = record_set_find(&progress->records->all, RECORD_MONTH, &stamp);
    return record && (record->assisted_days & stamp.days);
}

bool progress_stamp(const Progress *progress, const char *game, int32_t date, bool is_assisted) {
    const bool is_new = !progress_is_stamped(progress, game, date);
    MonthRecord stamp = stamp_of(progress, game, date);
    stamp.assisted_days = is_assisted ? stamp.days : 0;
    return progress_put(progress, RECORD_MONTH, &stamp) && is_new;
}

static LookRecord look_of(const Progress *progress, const char *game) {
    LookRecord subject = {0};
    SDL_strlcpy(subject.player, progress->player, sizeof subject.player);
    SDL_strlcpy(subject.game, game, sizeof subject.game);
    return subject;
}

const char *progress_look(const Progress *progress, const char *game) {
    const LookRecord subject = look_of(progress, game);
    const LookRecord *record = record_set_find(&progress->records->all, RECORD_LOOK, &subject);
    return record ? record->look : NULL;
}

void progress_choose_look(const Progress *progress, const char *game, const char *look) {
    LookRecord record = look_of(progress, game);
    SDL_strlcpy(record.look, look, sizeof record.look);
    record.changed = records_now(progress->records);
    records_put(progress->records, RECORD_LOOK, &record);
}
