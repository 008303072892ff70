#!/bin/bash
# Runs each line that the test sends down the second serial port, and reports how it ended.
exec </dev/ttyS1 >/dev/ttyS1 2>&1
stty raw -echo
echo "@@ready"
while read -r line; do
    (eval "$line") </dev/null
    echo "@@done $?"
done
