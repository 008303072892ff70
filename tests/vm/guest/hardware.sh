#!/bin/sh
# Gives the virtual machine a Pi 4's GPIO chip. The arguments are the pins whose switch is closed.
set -e
insmod /opt/virtual-pi/irq_sim.ko
modprobe configfs
mountpoint -q /sys/kernel/config || mount -t configfs none /sys/kernel/config
insmod /opt/virtual-pi/gpio-sim.ko
chip=/sys/kernel/config/gpio-sim/pi
mkdir $chip $chip/bank
echo pinctrl-bcm2711 >$chip/bank/label
echo 54 >$chip/bank/num_lines
echo 1 >$chip/live
ln -s /sys/devices/platform/gpio-sim.0/gpiochip* /run/pins
for pin; do echo pull-down >"/run/pins/sim_gpio$pin/pull"; done
mount --bind /opt/virtual-pi/cpuinfo /proc/cpuinfo
