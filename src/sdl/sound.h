/* Short synthesised cues. Without a sound device they are silently left out. */
#ifndef CHOREO_SDL_SOUND_H
#define CHOREO_SDL_SOUND_H

enum cue {
    CUE_CHARGE,
    CUE_DRAW_BOW,
    CUE_RUSH,
    CUE_SWING,
    CUE_SHOOT,
    CUE_HIT,
    CUE_BLOCK,
    CUE_JUMP,
    CUE_CHIME,
    CUE_KICK,
    CUE_WHISTLE,
    CUE_GOAL,
    CUE_BATTLE,
    CUE_COUNT,
};

/* NULL without a device; the other two take NULL. */
struct sound *sound_open(void);
void sound_play(struct sound *sound, enum cue cue);
void sound_close(struct sound *sound);

#endif
