#!/usr/bin/env bash
# Compiles and links the code in the docs, and runs the samples that are whole programs.
. "$(dirname "$0")/common.sh"

# A block with a main function stands alone. A page's other blocks form one function, each block in
# a scope inside the one before.
for page in "$root"/README.md "$root"/docs/*.md; do
    awk -v page="$(basename "$page" .md)" '
        /^```(c|cpp)$/ { language = substr($0, 4); block = "#line " NR + 1 " \"" FILENAME "\"\n"; next }
        /^```/ && language {
            if (block ~ /int main/) print block >("program_" page "_" NR "." language)
            else { body[language] = body[language] "{\n" block; ends[language] = ends[language] "}" }
            language = ""
        }
        language { block = block $0 "\n" }
        END {
            for (language in body)
                print "#include <mat4x/mat4x.h" (language == "cpp" ? "pp" : "") ">\n#include <stdio.h>\n" \
                      "int main(void) {\n" body[language] ends[language] "}" >("fragments_" page "." language)
        }' "$page"
done

for sample in fragments_* program_*; do
    echo "$sample"
    if [[ $sample == *.c ]]; then compiler=cc; else compiler=c++; fi
    $compiler -O1 -Wall -Werror -Wno-unused -Wno-uninitialized -Wno-maybe-uninitialized -I"$root/include" \
        "$sample" "$build/libmat4x.a" -lm -o sample
    if [[ $sample == program_* ]]; then ./sample; fi
done
