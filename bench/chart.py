#!/usr/bin/env python3
"""usage: chart.py RESULTS.csv > CHART.svg

Draws the gain of the main array calls over the fastest library, on data in L1.
"""
import csv
import sys
from collections import defaultdict
from math import inf

OPERATIONS = """mat4_mul_array mat4_premul_array mat4_inverse_array mat4_inverse_soa-x16
    mat4_transform_points mat4_from_trs_array affine_mul_array quat_slerp_array trs_blend_array
    hierarchy_update-skeleton skin_unchecked cull_aabbs""".split()
LIBRARIES = ["cglm", "glm", "eigen"]
# Our contestant, the suffix of the libraries built for the same CPU, a label and a colour.
SERIES = [("mat4x", "", "avx512", "#1f6fb2"), ("mat4x-avx2", "-v3", "avx2", "#6aaed6"),
          ("mat4x-sse2", "-O2", "sse2", "#b5b5b5")]
LEFT, TOP, BAR, ROW, UNIT, LONGEST = 190, 56, 11, 42, 48, 11


def read_gains(path):
    times = defaultdict(dict)
    with open(path, newline="") as file:
        for row in csv.DictReader(file):
            times[row["operation"], row["size"]][row["contestant"]] = float(row["ns_per_item"])
    for label in OPERATIONS:
        name, dash, variant = label.partition("-")
        variant = dash + variant
        # Only the size in L1 is timed on every back end.
        ns = next(t for (operation, _), t in times.items()
                  if operation == "m4x_" + name and "mat4x-sse2" + variant in t)
        yield name, [min(ns.get(library + suffix + variant, inf) for library in LIBRARIES)
                     / ns[ours + variant] for ours, suffix, _, _ in SERIES]


def text(x, y, words, attributes=""):
    print(f'<text x="{x:.0f}" y="{y:.0f}" {attributes}>{words}</text>')


def bar(x, y, width, colour):
    print(f'<rect x="{x}" y="{y}" width="{width:.0f}" height="{BAR - 1}" fill="{colour}"/>')


def main(path):
    bottom = TOP + ROW * len(OPERATIONS)
    print(f'<svg xmlns="http://www.w3.org/2000/svg" width="{LEFT + UNIT * (LONGEST + 1)}" '
          f'height="{bottom + 24}" font-family="sans-serif" font-size="12">')
    print('<rect width="100%" height="100%" fill="white"/>')
    text(10, 20, "Times as fast as the best of cglm, GLM and Eigen built for the same CPU",
         'font-size="14" font-weight="bold"')
    for i, (_, _, label, colour) in enumerate(SERIES):
        bar(LEFT + 90 * i, 33, 14, colour)
        text(LEFT + 90 * i + 19, 42, label)
    for gain in (1, 2):
        x = LEFT + UNIT * gain
        print(f'<path d="M{x} {TOP - 4}V{bottom}" stroke="#ddd"/>')
        text(x, bottom + 14, f"{gain}x", 'text-anchor="middle"')
    for row, (name, gains) in enumerate(read_gains(path)):
        y = TOP + ROW * row
        text(LEFT - 8, y + 20, name, 'text-anchor="end"')
        for i, gain in enumerate(gains):
            width = UNIT * min(gain, LONGEST)
            bar(LEFT, y + BAR * i, width, SERIES[i][3])
            text(LEFT + width + 4, y + BAR * i + 9, f"{gain:.1f}" + " »" * (gain > LONGEST), 'font-size="10"')
    print("</svg>")


if __name__ == "__main__":
    main(*sys.argv[1:])
