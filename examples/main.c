/* Animates a crowd of a model, times the frame and draws it. frame_mat4x.c is the part to copy. */
#include "draw.h"
#include "memory.h"
#include "report.h"

#include <err.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>

enum { USUAL_CROWD = 1000, LARGEST_CROWD = 1000000, USUAL_VERTEX_LIMIT = 4000000 };

static const char usage[] = "usage: demo [--output FILE.png] [--crowd COUNT] [MODEL]";

typedef struct options {
    const char *model, *output;
    size_t crowd; /* 0 if not given */
} options;

static size_t parse_count(const char *text) {
    char *end = NULL;
    const long count = strtol(text, &end, 10);
    if (*end || count < 1 || count > LARGEST_CROWD) {
        errx(2, "--crowd takes a number from 1 to %d, not \"%s\"", LARGEST_CROWD, text);
    }
    return (size_t)count;
}

static options parse_options(int argc, char **argv) {
    static const struct option known[] = {{"output", required_argument, NULL, 'o'},
                                          {"crowd", required_argument, NULL, 'c'},
                                          {"help", no_argument, NULL, 'h'},
                                          {0}};
    options o = {"/usr/share/assimp/models/X/Testwuson.X", "demo.png", 0};
    for (int letter; (letter = getopt_long(argc, argv, "o:c:h", known, NULL)) != -1;) {
        if (letter == 'o') {
            o.output = optarg;
        } else if (letter == 'c') {
            o.crowd = parse_count(optarg);
        } else {
            fprintf(letter == 'h' ? stdout : stderr, "%s\n", usage);
            exit(letter == 'h' ? 0 : 2);
        }
    }
    if (argc - optind > 1) {
        errx(2, "%s", usage);
    }
    o.model = optind < argc ? argv[optind] : o.model;
    return o;
}

/* A static model stands alone, and a heavy one gets a smaller crowd. */
static size_t usual_crowd(const model *m) {
    const size_t affordable = m->has_bones ? USUAL_VERTEX_LIMIT / m->vertex_count : 1;
    return affordable < 1 ? 1 : affordable < USUAL_CROWD ? affordable : USUAL_CROWD;
}

int main(int argc, char **argv) {
    const options o = parse_options(argc, argv);
    const model m = load_model(o.model);
    const crowd c = gather_crowd(&m, o.crowd ? o.crowd : usual_crowd(&m), o.model);
    draw(&c, o.output);
    printf("%s: %zu nodes, %zu joints, %zu vertices, drawn as %zu vertices and %zu triangles\n",
           o.model, m.skeleton.node_count, m.joint_count, m.stored_vertex_count, m.vertex_count,
           m.triangle_count);
    report(&c);
    printf("picture: %s\n", o.output);
    free_everything();
    return 0;
}
