/* The ids of a Tiled tile layer, in each of the ways that they are stored. */
#include "platformer/import/tiled.h"

#include <stdlib.h>
#include <string.h>

#if CHOREO_HAS_ZLIB
#include <zlib.h>
#endif

enum { ID_BYTES = 4, FARTHEST_CHUNK = 100000000 };

static const char spaces[] = " \t\r\n";

struct decoding {
    struct importer *importer;
    const char *layer;
    const char *encoding;
    const char *compression;
    const struct node *data;
    uint32_t *ids;
    size_t wanted;
    size_t count;
};

static bool refuse(const struct decoding *decoding, const char *why) {
    return importer_fail(decoding->importer, decoding->data, "the data of layer %s %s",
                         quoted(decoding->layer).text, why);
}

static bool refuse_size(const struct decoding *decoding, const char *how) {
    return refuse(decoding, importer_print(decoding->importer, "%s its stated size of %zu tiles",
                                           how, decoding->wanted));
}

static bool add_id(struct decoding *decoding, double id) {
    /* Some exporters write a flipped id as a negative number. */
    if (id < INT32_MIN || id > UINT32_MAX || id != (double)(int64_t)id) {
        return refuse(decoding, "holds a number that is no tile id");
    }
    if (decoding->count == decoding->wanted) {
        return refuse_size(decoding, "goes on past");
    }
    decoding->ids[decoding->count++] = (uint32_t)(int64_t)id;
    return true;
}

static void decode_csv(struct decoding *decoding) {
    const char *text = decoding->data->text;
    for (text += strspn(text, spaces); *text; text += strspn(text, spaces)) {
        char *end = NULL;
        const double id = (double)strtoll(text, &end, 10);
        if (end == text) {
            refuse(decoding, "is not numbers parted by commas");
            return;
        }
        if (!add_id(decoding, id)) {
            return;
        }
        text = end + strspn(end, spaces);
        text += *text == ',';
    }
}

static void decode_list(struct decoding *decoding) {
    const struct node *data = decoding->data;
    for (int index = 0; data->numbers && index < data->number_count; index++) {
        if (!add_id(decoding, data->numbers[index])) {
            return;
        }
    }
    const struct node *tile = node_child(data, "tile");
    while (tile && add_id(decoding, node_number(decoding->importer, tile, "gid", 0))) {
        tile = node_next(tile);
    }
}

static bool decode_base64(struct decoding *decoding, uint8_t *bytes, size_t *size) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint32_t bits = 0;
    int bit_count = 0;
    for (const char *letter = decoding->data->text; *letter; letter++) {
        const char *digit = strchr(digits, *letter);
        if (digit) {
            bits = bits << 6 | (uint32_t)(digit - digits);
            bit_count += 6;
        } else if (*letter != '=' && !strchr(spaces, *letter)) {
            return refuse(decoding, "is not base64");
        }
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes[(*size)++] = (uint8_t)(bits >> bit_count);
        }
    }
    return true;
}

/* `bytes` may be the ids' own memory. */
static void take_bytes(struct decoding *decoding, const uint8_t *bytes, size_t size) {
    if (size > decoding->wanted * ID_BYTES) {
        refuse_size(decoding, "goes on past");
        return;
    }
    for (; size >= ID_BYTES; size -= ID_BYTES, bytes += ID_BYTES) {
        const uint32_t id = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
                            (uint32_t)bytes[3] << 24;
        decoding->ids[decoding->count++] = id;
    }
}

#if CHOREO_HAS_ZLIB

static void inflate_bytes(struct decoding *decoding, const uint8_t *bytes, size_t size) {
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    z_stream stream = {.next_in = (Bytef *)bytes,
                       .avail_in = (uInt)size,
                       .next_out = (Bytef *)decoding->ids,
                       .avail_out = (uInt)(decoding->wanted * ID_BYTES)};
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK) {
        ch_reader_out_of_memory(&decoding->importer->reader);
        return;
    }
    const int result = inflate(&stream, Z_FINISH);
    if (result == Z_STREAM_END) {
        take_bytes(decoding, (const uint8_t *)decoding->ids, stream.total_out);
    } else if (result != Z_BUF_ERROR) {
        refuse(decoding, "is damaged, and does not inflate");
    } else if (stream.avail_in > 0) {
        refuse_size(decoding, "inflates past");
    } else {
        refuse(decoding, "is truncated");
    }
    inflateEnd(&stream);
}

#else

static void inflate_bytes(struct decoding *decoding, const uint8_t *bytes, size_t size) {
    (void)bytes;
    (void)size;
    refuse(decoding, "is compressed, and this choreo was built without zlib; save it as CSV");
}

#endif

static void decode_bytes(struct decoding *decoding) {
    const char *compression = decoding->compression;
    if (compression[0] && strcmp(compression, "zlib") != 0 && strcmp(compression, "gzip") != 0) {
        refuse(decoding, importer_print(decoding->importer,
                                        "is compressed with %s, which choreo does not read; in "
                                        "the map's properties, set the layer format to zlib or CSV",
                                        quoted(compression).text));
        return;
    }
    uint8_t *bytes = importer_allocate(decoding->importer, strlen(decoding->data->text), 1);
    size_t size = 0;
    if (!bytes || !decode_base64(decoding, bytes, &size)) {
        return;
    }
    if (compression[0]) {
        inflate_bytes(decoding, bytes, size);
    } else {
        take_bytes(decoding, bytes, size);
    }
}

static void decode(struct decoding decoding, const struct node *data, struct chunk *chunk) {
    decoding.data = data;
    decoding.ids = chunk->ids;
    decoding.wanted = (size_t)chunk->width * (size_t)chunk->height;
    if (data->listed && node_is(data, "data")) {
        refuse(&decoding, "is not a list of numbers");
    } else if (data->numbers || !decoding.encoding[0]) {
        decode_list(&decoding);
    } else if (strcmp(decoding.encoding, "csv") == 0) {
        decode_csv(&decoding);
    } else if (strcmp(decoding.encoding, "base64") == 0) {
        decode_bytes(&decoding);
    } else {
        refuse(&decoding, "has an encoding that is neither csv nor base64");
    }
    if (decoding.count < decoding.wanted) {
        refuse_size(&decoding, "is truncated: it falls short of");
    }
}

static struct chunk *add_chunk(struct importer *importer, const struct node *sized,
                               struct map_layer *layer) {
    const int width = node_int(importer, sized, "width", 1, CH_MAX_MAP_SIDE);
    const int height = node_int(importer, sized, "height", 1, CH_MAX_MAP_SIDE);
    return layer_add_chunk(importer, layer, width, height);
}

void tiled_read_tiles(struct tiled *tiled, const struct node *node, struct map_layer *layer) {
    struct importer *importer = tiled->importer;
    const struct node *data = node_child(node, "data");
    /* XML keeps in <data> what JSON keeps in the layer. */
    const struct node *holder = node_is(node, "layer") ? data : node;
    const struct decoding decoding = {.importer = importer,
                                      .layer = node_text(node, "name"),
                                      .encoding = node_text(holder, "encoding"),
                                      .compression = node_text(holder, "compression")};
    const struct node *piece = tiled_list(holder, "chunk", "chunks");
    if (!piece && !tiled->infinite) {
        struct chunk *chunk = add_chunk(importer, node, layer);
        if (chunk) {
            decode(decoding, data ? data : node, chunk);
        }
    }
    for (; piece; piece = node_next(piece)) {
        struct chunk *chunk = add_chunk(importer, piece, layer);
        if (!chunk) {
            return;
        }
        chunk->origin.x = node_int(importer, piece, "x", -FARTHEST_CHUNK, FARTHEST_CHUNK);
        chunk->origin.y = node_int(importer, piece, "y", -FARTHEST_CHUNK, FARTHEST_CHUNK);
        data = node_child(piece, "data");
        decode(decoding, data ? data : piece, chunk);
    }
}
