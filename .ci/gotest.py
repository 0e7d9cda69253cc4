"""Runs go test with the given arguments, and fails if a test is skipped that this machine could run."""

import json
import os
import subprocess
import sys
from collections import defaultdict


def may_skip(test: str, output: str) -> bool:
    reasons = ["needs -screenshot", "TURNSTATE_TEST_SMALL_DISK is not set"]
    if not os.environ.get("TURNSTATE_DATA"):
        reasons.append("TURNSTATE_DATA is not set")
    # A fuzz target skips the inputs that are outside its domain.
    return test.startswith("Fuzz") and "/" in test or any(reason in output for reason in reasons)


def main() -> int:
    outputs: dict[tuple[str, str], list[str]] = defaultdict(list)
    hidden = []
    with subprocess.Popen(["go", "test", "-json", *sys.argv[1:]], stdout=subprocess.PIPE, text=True) as go:
        assert go.stdout
        for line in go.stdout:
            event = json.loads(line)
            action, package, test = event["Action"], event.get("Package", ""), event.get("Test", "")
            if "Output" in event and not test:
                print(event["Output"].removeprefix("PASS\n"), end="", flush=True)
            elif "Output" in event:
                outputs[package, test].append(event["Output"])
            elif test and action in ("pass", "fail", "skip"):
                output = "".join(outputs.pop((package, test), []))
                if action == "fail":
                    print(output, end="", flush=True)
                elif action == "skip" and not may_skip(test, output):
                    hidden.append(f"{package}\n{output}")
    for unfinished in outputs.values():  # after a crash or a timeout
        print(*unfinished, sep="", end="")
    if hidden:
        print("\nThese tests were skipped, and must run:\n", *hidden, sep="\n")
    return go.returncode or int(bool(hidden))


if __name__ == "__main__":
    sys.exit(main())
