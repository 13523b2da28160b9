/* Every number of the play, as a match file writes it: a record for each group below.
   Lengths are in pixels, times in seconds, and speeds in pixels a second. */
#ifndef CHOREO_PITCH_RULES_H
#define CHOREO_PITCH_RULES_H

#include "core/fields.h"

#include <math.h>

/* A tick, in seconds. */
#define CH_MATCH_TICK (1.0 / CH_TICKS_PER_SECOND)

typedef struct ch_match_rules {
    struct {
        double minutes;  /* of play, in two halves */
        double added;    /* most seconds that a half waits for an attack to end */
        double interval; /* seconds of rest after a goal and at half time */
    } clock;
    struct {
        double friction; /* speed lost a second on the grass */
        double drag;     /* speed lost a second in the air */
        double gravity;  /* downward speed gained a second */
        double bounce;   /* share of its fall that a bounce gives back */
        double post;     /* share of its speed that it keeps off the woodwork */
        double dead;     /* a bounce slower than this is the last */
        double skid;     /* share of its speed that it keeps in a bounce */
    } ball;
    struct {
        double speed;     /* at skill 0 */
        double per_skill; /* more for each point of speed */
        double agility;   /* share of a change of pace or direction made in a tick */
        double stamina;   /* seconds of sprinting near the ball that leave him spent */
        double tired;     /* points of every skill that he has then lost */
    } run;
    struct {
        double near;     /* anyone this near goes for it, besides the nearest man */
        double ahead;    /* seconds ahead of the ball from which nearness is measured */
        double loyalty;  /* how much nearer another must be to take over */
        double think;    /* seconds between the computer's decisions */
        double reaction; /* seconds before opponents react to a kick */
    } chase;
    struct {
        double reach;     /* from his feet */
        double height;    /* the highest ball that he can bring down */
        double speed;     /* a faster ball, unless meant for him, bounces off */
        double per_skill; /* more for each point of control */
        double again;     /* seconds before a man can play a ball that has come off him */
        double scatter;   /* how wildly a ball bounces off; above 1 it can go anywhere */
        double rebound;   /* share of its speed that it keeps in bouncing off */
    } trap;
    struct {
        double pace;   /* share of his running speed */
        double lead;   /* how far ahead he pushes the ball */
        double touch;  /* seconds between his touches */
        double grip;   /* share of the way back to his feet that it comes in a tick */
        double inward; /* how much he cuts inside: 1 is straight at the goal */
        double avoid;  /* he steers round opponents this near */
        double swerve; /* how strongly */
        double daring; /* chance that a man who gets the ball goes it alone */
    } dribble;
    struct {
        double cone;      /* cosine of the widest angle from the stick to a receiver */
        double shortest;  /* the shortest pass */
        double lead;      /* seconds ahead of the receiver's run that it is aimed */
        double range;     /* the longest pass along the ground */
        double arrive;    /* its speed when it gets there */
        double spread;    /* most sideways error for each pixel of length, at skill 4 */
        double per_skill; /* share taken off the spread of any kick by each point of skill */
        double settle;    /* seconds that the computer keeps the ball first */
        double pressed;   /* with an opponent this near, any safe pass will do */
        double gain;      /* otherwise a pass must be worth this many pixels towards goal */
        double cover;     /* ground that an opponent covers for each pixel of the pass */
        double misjudge;  /* most pixels by which the computer misjudges a receiver's room */
        double central;   /* what a pixel towards the middle is worth, against one up the pitch */
        double space;     /* a pixel from the nearest opponent is worth one more, up to this */
        double caution;   /* pixels towards goal that a pixel of room is worth */
        double room;      /* room beyond this is worth no more */
        double through;   /* the farthest that it is played into space ahead of the receiver */
    } pass;
    struct {
        double speed;    /* over the ground */
        double shortest; /* the shortest high ball */
        double hang;     /* the least seconds that it is in the air */
        double range;    /* the longest high ball */
        double spread;   /* as for a pass */
        double gain;     /* the computer plays a long ball that is worth this much */
        double cross;    /* it crosses into the box from this near the goal line */
        double clear;    /* and clears under pressure this near its own */
    } loft;
    struct {
        double hold;      /* seconds that turn a tap into a shot or a high ball */
        double speed;     /* at skill 0 */
        double per_skill; /* more for each point of shooting */
        double lift;      /* most upward speed */
        double spread;    /* as for a pass */
        double hurried;   /* added to that, and to a high ball's, with an opponent right on him */
        double calm;      /* and nothing with none this near; a long ball needs that much room */
        double assist;    /* a kick towards goal from this near is aimed at it */
        double cone;      /* cosine of the widest angle from the stick to the goal */
        double inside;    /* how far inside a post it is aimed */
        double range;     /* the computer may shoot from this near */
        double chance;    /* that it does, at each decision */
        double close;     /* from this near it always does */
    } shoot;
    struct {
        double time; /* seconds that it lasts */
        double curl; /* sideways speed gained a second */
        double lob;  /* upward speed gained a second by pulling back */
    } aftertouch;
    struct {
        double height; /* the highest ball that he can reach */
        double speed;  /* of a header */
        double range;  /* he heads for goal from this near */
        double spread; /* as for a pass */
    } head;
    struct {
        double reach;     /* from his feet to the ball */
        double chance;    /* of winning from the front, between equals */
        double per_skill; /* more for each point of tackling over the other's control */
        double loose;     /* chance that a ball so won runs loose */
        double knock;     /* its speed when it does, and off a slide */
        double scatter;   /* how wildly it then runs */
        double stumble;   /* seconds that the loser is out of it */
        double foul;      /* chance that a failed one from behind is a foul */
    } tackle;
    struct {
        double range;   /* the computer may slide from this near */
        double chance;  /* that it does, at each decision */
        double speed;   /* at first */
        double time;    /* seconds until he stops */
        double reach;   /* of his outstretched leg */
        double bonus;   /* added to his chance of winning */
        double angle;   /* the computer does not slide from behind: the greatest cosine between the
                           two runs */
        double scatter; /* how wildly the ball comes off a slide */
        double down;    /* seconds on the ground afterwards */
        double foul;    /* chance that a failed one from behind is a foul */
    } slide;
    struct {
        double advance;   /* how far off his line he stands */
        double rush;      /* he comes out for a ball this near, in his box */
        double reaction;  /* seconds before he moves for a shot, at skill 0 */
        double per_skill; /* fewer for each point of keeping */
        double unsure;    /* most seconds sooner or later, from shot to shot */
        double reach;     /* of his hands */
        double body;      /* share of that which he covers before he has reacted */
        double height;    /* the highest ball that he can reach */
        double dive;      /* the speed of a dive */
        double stretch;   /* seconds that it lasts */
        double down;      /* seconds on the ground afterwards */
        double catches;   /* chance that he holds a hard shot, at skill 4 */
        double grip;      /* more for each point of keeping */
        double wide;      /* he goes for a shot that is at most this far wide */
        double parry;     /* share of its speed that a parried shot keeps */
        double smother;   /* chance that he takes the ball from a dribbler's feet */
    } keeper;
    struct {
        double distance; /* opponents stand this far off */
        double fetch;    /* seconds until the ball is back on its spot */
        double walk;     /* most seconds for the players to take their places */
        double pause;    /* seconds that the computer then waits */
        double limit;    /* seconds after which it takes a human's restart for him */
        double depth; /* share of its depth up the pitch that a team's shape keeps at a kick-off */
        double throw_range; /* the longest throw-in */
    } restart;
} ch_match_rules;

typedef struct ch_rule_group {
    const char *keyword;
    const ch_field *fields;
} ch_rule_group;

enum { CH_RULE_GROUPS = 15 };

extern const ch_rule_group ch_rule_groups[CH_RULE_GROUPS];

/* The number that `keyword key=` sets; 0 when there is no such key. */
double ch_match_rules_number(const ch_match_rules *rules, const char *keyword, const char *key);

static inline int ch_match_ticks(double seconds) {
    return (int)floor(seconds * CH_TICKS_PER_SECOND + 0.5);
}

#endif
