// Runs a shader on OpenGL, OpenGL ES or WebGL, by drawing one triangle beside SDL's renderer.
#include "engine/assets/lang.h"
#include "engine/video/shader.h"

#define SDL_USE_BUILTIN_OPENGL_DEFINITIONS
#include <SDL3/SDL_opengles2.h>

// clang-format off
#define GL_FUNCTIONS(F) \
    F(ACTIVETEXTURE, ActiveTexture) F(ATTACHSHADER, AttachShader) \
    F(BINDATTRIBLOCATION, BindAttribLocation) F(BINDBUFFER, BindBuffer) \
    F(BINDTEXTURE, BindTexture) F(BUFFERDATA, BufferData) F(COMPILESHADER, CompileShader) \
    F(CREATEPROGRAM, CreateProgram) F(CREATESHADER, CreateShader) \
    F(DELETEBUFFERS, DeleteBuffers) F(DELETEPROGRAM, DeleteProgram) \
    F(DELETESHADER, DeleteShader) F(DISABLE, Disable) \
    F(DISABLEVERTEXATTRIBARRAY, DisableVertexAttribArray) F(DRAWARRAYS, DrawArrays) \
    F(ENABLEVERTEXATTRIBARRAY, EnableVertexAttribArray) F(GENBUFFERS, GenBuffers) \
    F(GETINTEGERV, GetIntegerv) F(GETPROGRAMIV, GetProgramiv) \
    F(GETSHADERINFOLOG, GetShaderInfoLog) F(GETUNIFORMLOCATION, GetUniformLocation) \
    F(LINKPROGRAM, LinkProgram) F(SHADERSOURCE, ShaderSource) F(TEXPARAMETERI, TexParameteri) \
    F(UNIFORM4FV, Uniform4fv) F(USEPROGRAM, UseProgram) \
    F(VERTEXATTRIBPOINTER, VertexAttribPointer) F(VIEWPORT, Viewport)
// clang-format on

typedef struct GlShader {
#define DECLARE(TYPE, name) PFNGL##TYPE##PROC name;
    GL_FUNCTIONS(DECLARE)
    GLuint program, triangle;
    GLint uniforms;
    bool embedded; // OpenGL ES, where SDL wants attribute 0 left on. On OpenGL it must be off.
} GlShader;

static const char vertex_source[] =
    "attribute vec2 corner; varying vec2 place;"
    "void main() { place = corner * 0.5 + 0.5; gl_Position = vec4(corner, 0.0, 1.0); }";

static bool load_functions(GlShader *gl) {
    int missing = 0;
#define LOAD(TYPE, name)                                                                           \
    gl->name = (PFNGL##TYPE##PROC)SDL_GL_GetProcAddress("gl" #name);                               \
    missing += !gl->name;
    GL_FUNCTIONS(LOAD)
    return missing == 0;
}

static void attach(const GlShader *gl, GLenum type, const char *source, char *log, int log_size) {
    const GLuint shader = gl->CreateShader(type);
    gl->ShaderSource(shader, 1, &source, NULL);
    gl->CompileShader(shader);
    gl->GetShaderInfoLog(shader, log_size, NULL, log);
    gl->AttachShader(gl->program, shader);
    gl->DeleteShader(shader);
}

static void destroy(void *shader) {
    GlShader *gl = shader;
    gl->DeleteProgram(gl->program);
    gl->DeleteBuffers(1, &gl->triangle);
    free(gl);
}

static void *create(SDL_Renderer *renderer, ShaderKind kind, const Resources *resources,
                    Error *error) {
    static const GLfloat corners[] = {-1, -1, 3, -1, -1, 3};
    static const char restart[] = "#line 0\n"; // So that a fault is reported by its own line.
    GlShader *gl = NEW(GlShader);
    SDL_FlushRenderer(renderer);
    if (!load_functions(gl)) {
        free(gl);
        error_add(error, "this OpenGL has no shaders");
        return NULL;
    }
    const Phrase file = phrase("shell/shaders/%s.glsl", shader_names[kind]);
    Blob source = resources_copy(resources, "shell/shaders/common.glsl", error);
    Blob own = resources_copy(resources, file.text, error);
    blob_append(&source, (Bytes){.data = (const uint8_t *)restart, .size = sizeof restart - 1});
    blob_append(&source, blob_bytes(own));

    char log[400] = "";
    GLint linked = 0;
    gl->program = gl->CreateProgram();
    attach(gl, GL_VERTEX_SHADER, vertex_source, log, sizeof log);
    attach(gl, GL_FRAGMENT_SHADER, (const char *)source.data, log, sizeof log);
    gl->BindAttribLocation(gl->program, 0, "corner");
    gl->LinkProgram(gl->program);
    gl->GetProgramiv(gl->program, GL_LINK_STATUS, &linked);
    blob_free(&source);
    blob_free(&own);
    if (!linked) {
        error_add(error, "%s does not compile: %s", file.text, log);
        destroy(gl);
        return NULL;
    }
    gl->uniforms = gl->GetUniformLocation(gl->program, "u");
    gl->embedded = SDL_strcmp(SDL_GetRendererName(renderer), "opengles2") == 0;
    gl->GenBuffers(1, &gl->triangle);
    gl->BindBuffer(GL_ARRAY_BUFFER, gl->triangle);
    gl->BufferData(GL_ARRAY_BUFFER, sizeof corners, corners, GL_STATIC_DRAW);
    gl->BindBuffer(GL_ARRAY_BUFFER, 0);
    return gl;
}

// After a flush SDL sets its viewport, blending, clipping and texture again, but not the rest.
static void draw(void *shader, SDL_Renderer *renderer, SDL_Texture *picture,
                 ShaderUniforms uniforms) {
    const GlShader *gl = shader;
    const Sint64 texture =
        SDL_GetNumberProperty(SDL_GetTextureProperties(picture),
                              gl->embedded ? SDL_PROP_TEXTURE_OPENGLES2_TEXTURE_NUMBER
                                           : SDL_PROP_TEXTURE_OPENGL_TEXTURE_NUMBER,
                              0);
    uniforms.upside_down = SDL_GetRenderTarget(renderer) ? 0 : 1; // A window's rows run upward.
    GLint their_program = 0;
    SDL_FlushRenderer(renderer);
    gl->GetIntegerv(GL_CURRENT_PROGRAM, &their_program);

    gl->Viewport(0, 0, picture->w, picture->h);
    gl->Disable(GL_BLEND);
    gl->Disable(GL_SCISSOR_TEST);
    gl->ActiveTexture(GL_TEXTURE0);
    gl->BindTexture(GL_TEXTURE_2D, (GLuint)texture);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    gl->UseProgram(gl->program);
    gl->Uniform4fv(gl->uniforms, sizeof uniforms / sizeof(GLfloat[4]), &uniforms.tube.x);
    gl->BindBuffer(GL_ARRAY_BUFFER, gl->triangle);
    gl->VertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, NULL);
    gl->EnableVertexAttribArray(0);
    gl->DrawArrays(GL_TRIANGLES, 0, 3);

    if (!gl->embedded) {
        gl->DisableVertexAttribArray(0);
    }
    gl->BindBuffer(GL_ARRAY_BUFFER, 0);
    gl->UseProgram((GLuint)their_program);
}

const ShaderBackend shader_gl_backend = {
    .renderers = "opengl,opengles2", .create = create, .draw = draw, .destroy = destroy};
