/* The ids of a Tiled tile layer, in each of the ways that they are stored. */
#include "platformer/import/drawing.h"

#include <string.h>

#if CHOREO_HAS_ZLIB
#include <zlib.h>
#endif

enum { ID_BYTES = 4, FARTHEST_CHUNK = 100000000 };

struct decoding {
    struct importer *importer;
    const struct node *format; /* which gives the encoding and the compression */
    const char *what;          /* for messages */
    const struct node *data;
    struct chunk *chunk;
};

static _Noreturn void refuse(const struct decoding *decoding, const char *why) {
    importer_fail(decoding->importer, decoding->data, "%s %s", decoding->what, why);
}

static void decode_numbers(const struct decoding *decoding) {
    struct importer *importer = decoding->importer;
    const struct node *tile = node_child(decoding->data, "tile");
    struct numbers ids = node_numbers(decoding->data, decoding->what);
    /* The oldest maps have an element for each tile. */
    for (const struct node *counted = tile; counted; counted = node_next(counted)) {
        ids.count++;
    }
    chunk_check_size(importer, decoding->chunk, ids.count, decoding->data, decoding->what);
    for (int index = 0; index < ids.count; index++, tile = node_next(tile)) {
        const double id = tile ? node_number(tile, "gid", 0) : *ids.items++;
        /* Some exporters write a flipped id as a negative number. */
        if (id < INT32_MIN || id > UINT32_MAX || id != floor(id)) {
            refuse(decoding, "holds a number that is no tile id");
        }
        decoding->chunk->ids[index] = (uint32_t)(int64_t)id;
    }
}

/* Returns the number of bytes. */
static size_t decode_base64(const struct decoding *decoding, uint8_t *bytes) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t size = 0;
    uint32_t bits = 0;
    int bit_count = 0;
    for (const char *letter = decoding->data->text; *letter; letter++) {
        const char *digit = strchr(digits, *letter);
        if (digit) {
            bits = bits << 6 | (uint32_t)(digit - digits);
            bit_count += 6;
        } else if (!strchr("= \t\r\n", *letter)) {
            refuse(decoding, "is not base64");
        }
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes[size++] = (uint8_t)(bits >> bit_count);
        }
    }
    return size;
}

/* Into the chunk's own ids. Returns the number of bytes. */
static size_t inflate_bytes(const struct decoding *decoding, const uint8_t *bytes, size_t size) {
#if CHOREO_HAS_ZLIB
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    const struct chunk *chunk = decoding->chunk;
    z_stream stream = {.next_in = (Bytef *)bytes,
                       .avail_in = (uInt)size,
                       .next_out = (Bytef *)chunk->ids,
                       .avail_out = (uInt)(chunk->width * chunk->height * ID_BYTES)};
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK) {
        importer_fail(decoding->importer, NULL, CH_NO_MEMORY);
    }
    const int result = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (result != Z_STREAM_END) {
        refuse(decoding, result != Z_BUF_ERROR ? "is damaged, and does not inflate"
                         : stream.avail_in > 0 ? "inflates past its stated size"
                                               : "is truncated");
    }
    return stream.total_out;
#else
    (void)bytes;
    (void)size;
    refuse(decoding, "is compressed, and this choreo was built without zlib; save it as CSV");
#endif
}

static void decode_bytes(const struct decoding *decoding) {
    struct importer *importer = decoding->importer;
    const char *compression = node_text(decoding->format, "compression");
    if (compression[0] && strcmp(compression, "zlib") != 0 && strcmp(compression, "gzip") != 0) {
        importer_fail(importer, decoding->data,
                      "%s is compressed with %s, which choreo does not read; in the map's "
                      "properties, set the layer format to zlib or CSV",
                      decoding->what, quoted(compression).text);
    }
    uint8_t *bytes = importer_allocate(importer, strlen(decoding->data->text), 1);
    size_t size = decode_base64(decoding, bytes);
    if (compression[0]) {
        size = inflate_bytes(decoding, bytes, size);
        bytes = (uint8_t *)decoding->chunk->ids;
    }
    const int count = (int)(size / ID_BYTES);
    chunk_check_size(importer, decoding->chunk, count, decoding->data, decoding->what);
    for (int index = 0; index < count; index++, bytes += ID_BYTES) {
        decoding->chunk->ids[index] = bytes[0] | (uint32_t)bytes[1] << 8 |
                                      (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
    }
}

/* `node` is a layer, or a chunk of one. */
static void read_chunk(struct decoding decoding, const struct node *node, struct map_layer *layer) {
    decoding.chunk = layer_read_chunk(decoding.importer, layer, node, "width", "height");
    decoding.data = node_child(node, "data") ? node_child(node, "data") : node;
    const char *encoding = node_text(decoding.format, "encoding");
    if (!encoding[0] || strcmp(encoding, "csv") == 0 || decoding.data->text[0] == '[') {
        decode_numbers(&decoding);
    } else if (strcmp(encoding, "base64") == 0) {
        decode_bytes(&decoding);
    } else {
        refuse(&decoding, "has an encoding that is neither csv nor base64");
    }
}

void tiled_read_tiles(struct importer *importer, const struct node *node, struct map_layer *layer) {
    /* XML keeps in <data> what JSON keeps in the layer. */
    const struct decoding decoding = {
        importer, node_is(node, "layer") ? node_child(node, "data") : node,
        .what = importer_print(importer, "the data of %s", name_text(layer->name).text)};
    FOR_EACH(piece, decoding.format, "chunk") {
        read_chunk(decoding, piece, layer);
        layer->chunks->origin.x = node_int(piece, "x", -FARTHEST_CHUNK, FARTHEST_CHUNK);
        layer->chunks->origin.y = node_int(piece, "y", -FARTHEST_CHUNK, FARTHEST_CHUNK);
    }
    if (!layer->chunks && !importer->drawing->is_infinite) {
        read_chunk(decoding, node, layer);
    }
}
