/* A program of one layer, which only has to link. */
int main(void) {
    return 0;
}
