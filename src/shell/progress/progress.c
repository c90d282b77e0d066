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

void progress_add_level(const Progress *progress, const Course *course, const Run *run,
                        ReplayFile replay, bool is_new) {
    LevelRecord record = progress_of(progress, course, run->options.stage);
    if (run_is_cleared(run)) {
        record.cleared = int_clamp(record.cleared + is_new, 1, MOST_TRIES);
        record.rating = record.replay_rating = int_clamp(run_total(run, "rating"), 0, TOP_RATING);
        record.best_score = record.replay_score = int_max(0, run->status.score);
        record.file = replay;
    } else {
        record.failures = int_min(record.failures + is_new, MOST_TRIES);
    }
    records_put(progress->records, RECORD_LEVEL, &record);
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

bool progress_stamp(const Progress *progress, const char *game, int32_t date) {
    const MonthRecord stamp = stamp_of(progress, game, date);
    return records_put(progress->records, RECORD_MONTH, &stamp);
}
