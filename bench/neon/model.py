#!/usr/bin/env python3
"""usage: model.py TRACE_PROGRAM

Models the cycles per item of the NEON array calls and of cglm's loops. QEMU lists the instructions
that each really executes, and llvm-mca times that list. It knows nothing of caches or branches.
"""
import re
import subprocess
import sys
from statistics import geometric_mean

CORES = ["cortex-a55", "neoverse-n1"]


def output_of(*command, stdin=None):
    return subprocess.run(command, input=stdin, stdout=subprocess.PIPE, text=True, check=True).stdout


def disassemble(program):
    """Returns the instruction at each address, and the address of trace_mark."""
    listing = output_of("llvm-objdump-19", "-d", "--no-show-raw-insn", program)
    instructions = {}
    for address, text in re.findall(r"^ *([0-9a-f]+):\s+(.*)$", listing, re.M):
        text = re.sub(r"0x[0-9a-f]+ <.*", "anywhere", text)
        # llvm-mca charges 100 cycles for a call, whose body is in the list already.
        text = re.sub(r"^ret$", "br x30", text)
        instructions[int(address, 16)] = re.sub(r"^bl(r?)\b", r"b\1", text)
    return instructions, int(re.search(r"(\w+) <trace_mark>:", listing)[1], 16)


def run_traced(program):
    """Returns the program's lines, and the instructions between each pair of marks."""
    instructions, mark = disassemble(program)
    qemu = subprocess.Popen(["qemu-aarch64", "-singlestep", "-d", "exec,nochain", program],
                            stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
    traces, inside = [], False
    for line in qemu.stderr:
        address = int(line.split("/")[1], 16)
        if address == mark:
            inside = not inside
            if inside:
                traces.append([])
        elif inside:
            traces[-1].append(instructions[address])
    lines = qemu.stdout.read().splitlines()
    if qemu.wait() != 0:
        sys.exit(f"{program} failed")
    return lines, traces


def cycles(trace, core):
    report = output_of("llvm-mca-19", "-mtriple=aarch64", f"-mcpu={core}", "-iterations=1",
                       "-all-views=false", "-summary-view",
                       stdin="\n".join(trace))
    return int(re.search(r"Total Cycles: +(\d+)", report)[1])


def main(program):
    lines, traces = run_traced(program)
    print(f"{'Modelled cycles per item':44}" + "".join(f"{c:>12}    cglm    gain" for c in CORES))
    gains = {core: [] for core in CORES}
    for line, ours, theirs in zip(lines, traces[0::2], traces[1::2]):
        count, name = line.replace("m4x_", "").split(" ", 1)
        row = f"{name:44}"
        for core in CORES:
            our_cycles, their_cycles = (cycles(t, core) / int(count) for t in (ours, theirs))
            gains[core].append(their_cycles / our_cycles)
            row += f"{our_cycles:12.1f}{their_cycles:8.1f}{gains[core][-1]:7.2f}x"
        print(row, flush=True)
    print(f"{'geometric mean':44}" + "".join(f"{geometric_mean(gains[c]):27.2f}x" for c in CORES))


if __name__ == "__main__":
    main(*sys.argv[1:])
