/* Each cue is one voice: a tone that slides, mixed with noise, under a fading envelope. */
#include "sdl/sound.h"

#include "core/basics.h"
#include "core/random.h"

#include <SDL.h>
#include <fcntl.h>
#include <math.h>
#include <unistd.h>

enum { SAMPLE_RATE = 44100, BUFFER_SAMPLES = 512 };

static const struct recipe {
    double seconds;
    double first_pitch; /* in hertz */
    double last_pitch;
    double noise;  /* its share of the mix */
    double attack; /* the part of the time that it takes to swell */
    double trill;  /* in hertz */
    double volume;
} recipes[CUE_COUNT] = {
    [CUE_CHARGE] = {0.30, 260, 620, 0, 0.7, 0, 0.10},
    [CUE_DRAW_BOW] = {0.40, 140, 300, 0.15, 0.6, 28, 0.10},
    [CUE_RUSH] = {0.28, 90, 240, 0.55, 0.6, 0, 0.16},
    [CUE_SWING] = {0.12, 700, 250, 0.85, 0.3, 0, 0.16},
    [CUE_SHOOT] = {0.12, 950, 380, 0.10, 0.02, 0, 0.10},
    [CUE_HIT] = {0.16, 190, 60, 0.45, 0.02, 0, 0.26},
    [CUE_BLOCK] = {0.14, 1500, 1400, 0.10, 0.01, 60, 0.10},
    [CUE_JUMP] = {0.11, 280, 560, 0, 0.05, 0, 0.08},
    [CUE_CHIME] = {0.45, 880, 1320, 0, 0.03, 12, 0.09},
    [CUE_KICK] = {0.08, 150, 55, 0.20, 0.02, 0, 0.32},
    [CUE_WHISTLE] = {0.40, 2500, 2450, 0.06, 0.05, 34, 0.07},
    [CUE_GOAL] = {1.80, 210, 260, 0.92, 0.15, 0, 0.24},
    [CUE_BATTLE] = {0.35, 110, 65, 0.60, 0.03, 14, 0.16},
};

struct voice {
    int samples_left;
    double phase;
    double noise;
};

struct sound {
    SDL_AudioDeviceID device;
    ch_random random;
    struct voice voices[CUE_COUNT];
};

static double next_sample(struct voice *voice, const struct recipe *recipe, ch_random *random) {
    const double trill_depth = 0.05;
    const double noise_smoothing = 0.25;
    const double time = recipe->seconds - (double)voice->samples_left-- / SAMPLE_RATE;
    const double part = time / recipe->seconds;
    const double pitch = ch_mix(recipe->first_pitch, recipe->last_pitch, part) *
                         (1 + trill_depth * sin(2 * CH_PI * recipe->trill * time));
    voice->phase = fmod(voice->phase + pitch / SAMPLE_RATE, 1);
    voice->noise = ch_mix(voice->noise, ch_random_between(random, -2, 2), noise_smoothing);
    const double triangle = 4 * fabs(voice->phase - 0.5) - 1;
    const double envelope = ch_min_real(part / recipe->attack, (1 - part) / (1 - recipe->attack));
    return ch_mix(triangle, voice->noise, recipe->noise) * envelope * envelope * recipe->volume;
}

static void fill(void *context, Uint8 *stream, int size) {
    struct sound *sound = context;
    float *samples = (float *)stream;
    for (size_t index = 0; index < (size_t)size / sizeof *samples; index++) {
        double sum = 0;
        for (int cue = 0; cue < CUE_COUNT; cue++) {
            if (sound->voices[cue].samples_left > 0) {
                sum += next_sample(&sound->voices[cue], &recipes[cue], &sound->random);
            }
        }
        samples[index] = (float)ch_clamp_real(sum, -1, 1);
    }
}

static void open_device(struct sound *sound) {
    const SDL_AudioSpec wanted = {.freq = SAMPLE_RATE,
                                  .format = AUDIO_F32SYS,
                                  .channels = 1,
                                  .samples = BUFFER_SAMPLES,
                                  .callback = fill,
                                  .userdata = sound};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        sound->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    }
}

/* Without a device, ALSA prints a page of complaints by itself. */
static void open_device_quietly(struct sound *sound) {
    const int errors = dup(STDERR_FILENO);
    const int nowhere = open("/dev/null", O_WRONLY);
    const bool silenced = errors >= 0 && nowhere >= 0 && dup2(nowhere, STDERR_FILENO) >= 0;
    open_device(sound);
    if (silenced) {
        dup2(errors, STDERR_FILENO);
    }
    close(errors);
    close(nowhere);
}

struct sound *sound_open(void) {
    struct sound *sound = calloc(1, sizeof *sound);
    if (!sound) {
        return NULL;
    }
    open_device_quietly(sound);
    if (sound->device == 0) {
        free(sound);
        return NULL;
    }
    SDL_PauseAudioDevice(sound->device, 0);
    return sound;
}

void sound_play(struct sound *sound, enum cue cue) {
    if (!sound) {
        return;
    }
    const int length = (int)(recipes[cue].seconds * SAMPLE_RATE);
    SDL_LockAudioDevice(sound->device);
    /* A crowd all at once is one sound, not a buzz. */
    if (sound->voices[cue].samples_left < length / 2) {
        sound->voices[cue].samples_left = length;
    }
    SDL_UnlockAudioDevice(sound->device);
}

void sound_close(struct sound *sound) {
    if (sound) {
        SDL_CloseAudioDevice(sound->device);
        free(sound);
    }
}
