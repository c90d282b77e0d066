# recreativa_sdl_for_web(SOURCE INTO): makes a copy of SDL's source with the few changes that the page
# needs and that SDL has no option for. A release of SDL in which one no longer fits stops the build.
function(recreativa_sdl_for_web source into)
  file(LOCK "${into}.lock" GUARD FUNCTION)
  if(EXISTS "${into}")
    return()
  endif()
  file(REMOVE_RECURSE "${into}.new")
  file(COPY "${source}/" DESTINATION "${into}.new")

  function(change file pattern replacement)
    file(READ "${into}.new/src/${file}" before)
    string(REGEX REPLACE "${pattern}" "${replacement}" after "${before}")
    if(after STREQUAL before)
      message(FATAL_ERROR "SDL's src/${file} has nothing like '${pattern}' to change")
    endif()
    file(WRITE "${into}.new/src/${file}" "${after}")
  endfunction()

  # SDL asks this each time that it draws into a texture, and the page would wait for the GPU to catch
  # up. Our textures are all RGBA bytes, into which WebGL promises that it can draw.
  change(render/opengles2/SDL_render_gles2.c "data->glCheckFramebufferStatus[(][A-Z_]+[)]" GL_FRAMEBUFFER_COMPLETE)
  # The page takes dropped files itself. SDL would need Emscripten's file system for them.
  change(video/emscripten/SDL_emscriptenevents.c "Emscripten_(un)?set_drag_event_callbacks[(]data[)]" "")
  # SDL would stop following the window's size in full screen, and would quit as the page is left,
  # though Back can bring it to life again.
  change(video/emscripten/SDL_emscriptenevents.c "emscripten_set_(fullscreenchange|beforeunload)_callback[(][^)]*[)]" "")
  # With no GPU the page shows its pixels itself.
  change(video/emscripten/SDL_emscriptenvideo.c "= Emscripten_[A-Za-z]+WindowFramebuffer" "= NULL")
  # Nothing makes a virtual joystick, and the option for leaving them out does not link.
  change(joystick/SDL_joystick.c "&SDL_VIRTUAL_JoystickDriver,\n" "\n")
  # The page goes to full screen by itself too.
  change(video/emscripten/SDL_emscriptenvideo.c "= Emscripten_SetWindowFullscreen" "= NULL")
  # Emscripten's own look-up would bring in all of OpenGL ES. This one has what SDL's renderer lists, and
  # what our shaders need besides.
  change(video/emscripten/SDL_emscriptenopengles.c "return emscripten_webgl_get_proc_address[(]proc[)]" [[
#define SDL_PROC(result, name, parameters) if (SDL_strcmp(proc, #name) == 0) return (SDL_FunctionPointer)name;
#include "render/opengles2/SDL_gles2funcs.h"
    SDL_PROC(void, glUniform4fv, ())
    return NULL]])
  file(RENAME "${into}.new" "${into}")
endfunction()
