#!/bin/bash
# Builds what Debian lacks for a virtual Pi: the kernel's gpio-sim, and a python3-lgpio package.
# It runs inside the workshop root, where /parts holds lgpio's source.
set -euo pipefail
cd /parts

tar -xf /usr/src/linux-source-*.tar.xz --wildcards --transform 's|.*/||' \
    '*/drivers/gpio/gpio-sim.c' '*/drivers/gpio/gpiolib.h' '*/kernel/irq/irq_sim.c'
# As a module, irq_sim may call only what the kernel exports.
sed -i 's/handle_simple_irq(irq_to_desc(irqnum))/generic_handle_irq(irqnum)/' irq_sim.c
echo 'MODULE_LICENSE("GPL");' >>irq_sim.c
sed -i '0,/^#include/s//#include <linux\/module.h>\n&/' irq_sim.c
# A closed switch wins over the pull-up. As it comes, gpio-sim lets whichever came last win.
sed -i -e 's/^\tunsigned long \*pull_map;/&\n\tDECLARE_BITMAP(grounded, 1024);/' \
    -e 's/apply_pull(chip, offset, 1)/apply_pull(chip, offset, !test_bit(offset, chip->grounded))/' \
    -e 's/^\tret = gpio_sim_apply_pull(chip, line_attr->offset, pull);/\tassign_bit(line_attr->offset, chip->grounded, !pull);\n&/' \
    gpio-sim.c
[[ $(grep -c grounded gpio-sim.c) == 3 ]]
echo 'obj-m := gpio-sim.o irq_sim.o' >Kbuild
make -C /usr/src/linux-headers-*-amd64 M=/parts modules

tar -xf lgpio-*.tar.gz
(cd lgpio-*/ && PYPI=1 python3 setup.py build --build-lib ../deb/usr/lib/python3/dist-packages)
mkdir -p deb/DEBIAN
printf '%s\n' 'Package: python3-lgpio' 'Version: 0.2.2' 'Architecture: amd64' 'Depends: python3' \
    'Maintainer: shutbox' 'Description: stands in for the package of Raspberry Pi OS' \
    >deb/DEBIAN/control
dpkg-deb --build deb python3-lgpio.deb
