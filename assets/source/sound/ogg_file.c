#include "ogg_file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <vorbis/vorbisenc.h>

#include "base/numbers.h"
#include "dsp.h"

enum { BATCH = 4096 };

typedef struct {
    FILE *file;
    vorbis_dsp_state state;
    vorbis_block block;
    ogg_stream_state stream;
} Encoder;

static void write_pages(Encoder *encoder, int (*next_page)(ogg_stream_state *, ogg_page *)) {
    for (ogg_page page; next_page(&encoder->stream, &page) != 0;) {
        fwrite(page.header, 1, (size_t)page.header_len, encoder->file);
        fwrite(page.body, 1, (size_t)page.body_len, encoder->file);
    }
}

static void write_headers(Encoder *encoder) {
    vorbis_comment comment;
    vorbis_comment_init(&comment);
    ogg_packet headers[3];
    vorbis_analysis_headerout(&encoder->state, &comment, &headers[0], &headers[1], &headers[2]);
    for (int32_t i = 0; i < 3; i++) {
        ogg_stream_packetin(&encoder->stream, &headers[i]);
    }
    write_pages(encoder, ogg_stream_flush);
    vorbis_comment_clear(&comment);
}

// No samples ends the stream.
static void encode(Encoder *encoder, const Sample *samples, int32_t count) {
    float **buffer = vorbis_analysis_buffer(&encoder->state, BATCH);
    for (int32_t channel = 0; channel < encoder->state.vi->channels; channel++) {
        for (int32_t i = 0; i < count; i++) {
            buffer[channel][i] = (float)(channel == 0 ? samples[i].left : samples[i].right);
        }
    }
    vorbis_analysis_wrote(&encoder->state, count);
    while (vorbis_analysis_blockout(&encoder->state, &encoder->block) == 1) {
        ogg_packet packet;
        vorbis_analysis(&encoder->block, &packet);
        ogg_stream_packetin(&encoder->stream, &packet);
        write_pages(encoder, ogg_stream_pageout);
    }
}

static bool write_track(const char *path, const Track *track, vorbis_info *info, Problem *problem) {
    Encoder encoder = {.file = fopen(path, "wb")};
    if (encoder.file == NULL) {
        return FAIL(problem, "cannot create it: %s", strerror(errno));
    }
    vorbis_analysis_init(&encoder.state, info);
    vorbis_block_init(&encoder.state, &encoder.block);
    ogg_stream_init(&encoder.stream, 1);
    write_headers(&encoder);
    for (int32_t done = 0; done < track->length; done += BATCH) {
        encode(&encoder, track->samples + done, min32(BATCH, track->length - done));
    }
    encode(&encoder, NULL, 0);
    ogg_stream_clear(&encoder.stream);
    vorbis_block_clear(&encoder.block);
    vorbis_dsp_clear(&encoder.state);
    const bool intact = ferror(encoder.file) == 0;
    return (fclose(encoder.file) == 0 && intact) ||
           FAIL(problem, "cannot write it: %s", strerror(errno));
}

bool ogg_file_write(const char *path, const Track *track, int32_t channels, float quality,
                    Problem *problem) {
    vorbis_info info;
    vorbis_info_init(&info);
    const bool written = vorbis_encode_init_vbr(&info, channels, RATE, quality) == 0
                             ? write_track(path, track, &info, problem)
                             : FAIL(problem, "Vorbis has no quality %g", quality);
    vorbis_info_clear(&info);
    return written;
}
