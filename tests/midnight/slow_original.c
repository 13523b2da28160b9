/* The whole of the published table of 5,000 idle games on the 1984 tables. */
#include "midnight/fixture.h"

#include "midnight/commands/commands.h"

enum { BLOOD = 56, XAJORKITH = 96 };

SKIP_UNLESS(CHOREO_REFERENCE_DIR[0] != '\0')

TEST(five_thousand_invasions_fall_on_the_published_nights) {
    static const int percents[] = {0, 5, 50, 95, 100};
    static const int blood[] = {4, 5, 7, 8, 10};
    static const int xajorkith[] = {18, 21, 26, 33, 40};
    ch_realm *realm = realm_original();
    ch_forecast *forecast = realm_forecast(&(struct forecast_request){
        realm, 1, 5000, .length.nights = CH_FORECAST_NIGHTS, .workers = 2});
    require(forecast);
    assert_int_equal(forecast->fell[XAJORKITH], 5000);
    for (int index = 0; index < CH_COUNT(percents); index++) {
        assert_int_equal(ch_forecast_night(forecast, BLOOD, percents[index]), blood[index]);
        assert_int_equal(ch_forecast_night(forecast, XAJORKITH, percents[index]), xajorkith[index]);
    }
    ch_forecast_free(forecast);
    ch_realm_free(realm);
}
