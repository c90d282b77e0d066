// A desktop's own voice: Speech Dispatcher, macOS's `say`, or Windows's speech synthesiser.
#include "platform/platform.h"

// The text is never part of a command that a shell reads.
static SDL_Process *start(const char *text, const char *language) {
#if defined(SDL_PLATFORM_WINDOWS)
    const char *const command[] = {
        "powershell", "-NoProfile", "-Command",
        "Add-Type -AssemblyName System.Speech; (New-Object "
        "System.Speech.Synthesis.SpeechSynthesizer).Speak($env:RECREATIVA_WORDS)",
        NULL};
#elif defined(SDL_PLATFORM_MACOS)
    const char *const command[] = {"say", "--", text, NULL};
#else
    const char *const command[] = {"spd-say", "--wait", "--language", language, "--", text, NULL};
#endif
    (void)language;
    SDL_Environment *environment = SDL_CreateEnvironment(true);
    const SDL_PropertiesID properties = SDL_CreateProperties();
    SDL_SetEnvironmentVariable(environment, "RECREATIVA_WORDS", text, true);
    SDL_SetPointerProperty(properties, SDL_PROP_PROCESS_CREATE_ARGS_POINTER, (void *)command);
    SDL_SetPointerProperty(properties, SDL_PROP_PROCESS_CREATE_ENVIRONMENT_POINTER, environment);
    SDL_SetNumberProperty(properties, SDL_PROP_PROCESS_CREATE_STDOUT_NUMBER,
                          SDL_PROCESS_STDIO_NULL);
    SDL_Process *process = SDL_CreateProcessWithProperties(properties);
    SDL_DestroyProperties(properties);
    SDL_DestroyEnvironment(environment);
    return process;
}

bool platform_speak(Speech *speech, const char *text, const char *language) {
    platform_hush(speech);
    speech->process = text[0] ? start(text, language) : NULL;
    return speech->process || !text[0];
}

void platform_hush(Speech *speech) {
    if (speech->process) {
        SDL_KillProcess(speech->process, true);
        SDL_WaitProcess(speech->process, true, NULL);
        SDL_DestroyProcess(speech->process);
    }
    speech->process = NULL;
}
