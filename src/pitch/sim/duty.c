/* Each duty in words, and the line of the match file that governs it. */
#include "pitch/sim/duty.h"

static const ch_duty_account accounts[CH_DUTIES] = {
    [CH_DUTY_TABLE] = {"Table", .rule = "He stands where the tactic says for this ball."},
    [CH_DUTY_HUMAN] = {"Human", .rule = "The stick moves him."},
    [CH_DUTY_CHASE] = {"Chase",
                       "He is his team's nearest man, so he goes for the ball, until another is "
                       "nearer by loyalty.",
                       "to the ball", "px", "chase", .key = "loyalty"},
    [CH_DUTY_CLOSE_IN] = {"Close in", "The ball is coming near him, so he goes for it.",
                          "to where it is going", "px", "chase", .key = "near"},
    [CH_DUTY_RECEIVE] = {"Receive", "The pass is meant for him, so he runs to meet it.",
                         "to the ball", "px", "trap", .key = "reach"},
    [CH_DUTY_SLIDE] = {"Tackle", "An opponent has the ball within reach of a slide.", "to the ball",
                       "px", "slide", .key = "range"},
    [CH_DUTY_DRIBBLE] = {"Dribble", "No shot or pass is on, so he runs at goal, round opponents.",
                         "to an opponent", "px", "dribble", .key = "avoid"},
    [CH_DUTY_GO_ALONE] = {"Go alone",
                          "Now and then a man takes on the defence, and passes to nobody.", NULL,
                          "", "dribble", .key = "daring"},
    [CH_DUTY_PASS] = {"Pass", "A team-mate is free and better placed.", "the pass is worth", "px",
                      "pass", .key = "gain"},
    [CH_DUTY_PASS_PRESSED] = {"Pass", "An opponent is on him, so any safe pass will do.",
                              "to an opponent", "px", "pass", .key = "pressed"},
    [CH_DUTY_PASS_AHEAD] = {"Into space",
                            "A team-mate has grass ahead of him, so he plays it there.",
                            "the pass is worth", "px", "pass", .key = "gain"},
    [CH_DUTY_SWITCH] = {"Switch",
                        "An opponent is on him, so he kicks over the crowd to a free man.",
                        "to an opponent", "px", "pass", .key = "pressed"},
    [CH_DUTY_CROSS] = {"Cross", "He is far up the wing, with a team-mate in the box.",
                       "to the goal line", "px", "loft", .key = "cross"},
    [CH_DUTY_CLEAR] = {"Clear",
                       "He is near his own goal with an opponent on him, so he kicks long.",
                       "from his goal line", "px", "loft", .key = "clear"},
    [CH_DUTY_LONG_BALL] = {"Long ball", "He has time, and a team-mate far ahead is free.",
                           "the pass is worth", "px", "loft", .key = "gain"},
    [CH_DUTY_SHOOT] = {"Shoot", "He is in range of the goal.", "to the goal", "px", "shoot",
                       .key = "range"},
    [CH_DUTY_CURL] = {"Aftertouch", "He bends his shot away from the keeper.", "since the kick",
                      "s", "aftertouch", .key = "time"},
    [CH_DUTY_GUARD] = {"Guard", "He stands between the ball and the middle of his goal.",
                       "off his line", "px", "keeper", .key = "advance"},
    [CH_DUTY_NARROW] = {"Narrow",
                        "An opponent is through, so he comes off his line to narrow the angle.",
                        "off his line", "px", "keeper", .key = "rush"},
    [CH_DUTY_RUSH] = {"Come out", "The ball is near him in his box, so he goes for it.",
                      "to the ball", "px", "keeper", .key = "rush"},
    [CH_DUTY_SAVE] = {"Save", "The ball is heading for goal; he dives if it is out of reach.",
                      "to its path", "px", "keeper", .key = "reach"},
    [CH_DUTY_TAKE] = {"Restart", "He takes the restart.", "waited", "s", "restart", .key = "pause"},
    [CH_DUTY_STAND_OFF] = {"Stand off", "His place is too near the other team's restart.",
                           "from the spot", "px", "restart", .key = "distance"},
    [CH_DUTY_WALL] = {"Wall",
                      "The free kick is in range of his goal, and his place is nearest to its way.",
                      "from the spot", "px", "restart", .key = "distance"},
    [CH_DUTY_LINE_UP] = {"Line up",
                         .rule = "His place in the table, drawn back into his own half."},
    [CH_DUTY_REST] = {"Rest", "Play has stopped.", "waited", "s", "clock", .key = "interval"},
};

const char *ch_duty_name(ch_duty duty) {
    return accounts[duty].name;
}

ch_duty_account ch_duty_explain(const ch_match *match, ch_duty duty) {
    ch_duty_account account = accounts[duty];
    if (account.keyword != NULL) {
        account.number = ch_match_rules_number(&match->rules, account.keyword, account.key);
        account.record = ch_match_record(match, account.keyword);
    }
    return account;
}
