"""A cluster whose one node is a virtual machine. The control plane runs beside the tests."""

import os
import re
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.deploy.chart import output
from tests.deploy.control_plane import SERVICES, control_plane, start
from tests.servers import wait_until

HOST, NODE, PODS = "10.200.0.1", "10.200.0.2", "10.244.0.0/24"
# The chart's default requests need this much, however few cores the real machine has.
CORES, MEMORY = 12, "16G"
VOLUMES = 20


def _connect():
    """Adds the one link that this network namespace, and so the node, has."""
    links = [name for _, name in socket.if_nameindex()]
    assert links == ["lo"], "the tests need a network namespace of their own; use make test-cluster"
    commands = f"""link set lo up
        tuntap add node mode tap
        address add {HOST}/24 dev node
        link set node up
        route add {PODS} via {NODE}
        route add {SERVICES} via {NODE}\n"""
    subprocess.run(["ip", "-batch", "-"], input=commands, text=True, check=True)


def _write_disk(built, folder):
    files = built / "root/node"
    shutil.rmtree(files, ignore_errors=True)
    shutil.copytree(Path(__file__).with_name("node"), files)
    shutil.copytree(built / "images", files / "images", copy_function=os.link)
    for name in ("kubeconfig", "ca.crt"):
        shutil.copy(folder / name, files)
    subprocess.run(["mkfs.ext4", "-q", "-d", built / "root", folder / "disk", "40G"], check=True)


def _accelerator():
    # Without these flags, a /dev/kvm is of a kind that boots only kernels made for it.
    has_flags = re.search(r"\b(vmx|svm)\b", Path("/proc/cpuinfo").read_text())
    if has_flags and os.access("/dev/kvm", os.W_OK):
        return ["-accel", "kvm", "-cpu", "host"]
    # Emulated AVX is slower than the plain instructions that it replaces.
    return ["-accel", "tcg", "-cpu", "Westmere"]


def _boot(built, folder, stack):
    kernel = "root=/dev/vda rw init=/node/init console=ttyS0 net.ifnames=0 mitigations=off panic=-1"
    hardware = f"""-nodefaults -display none -no-reboot -smp {CORES} -m {MEMORY}
        -serial file:node.log -drive file=disk,format=raw,if=virtio,cache=unsafe
        -nic tap,ifname=node,script=no,downscript=no,model=virtio-net-pci -device virtio-rng-pci"""
    boot = ["-kernel", built / "kernel", "-initrd", built / "initrd", "-append", kernel]
    command = ["qemu-system-x86_64", *_accelerator(), *hardware.split(), *boot]
    machine = stack.enter_context(subprocess.Popen(command, cwd=folder, stdin=subprocess.DEVNULL))
    stack.callback(machine.kill)
    return machine


def _volume(number):
    on_the_node = {"key": "kubernetes.io/hostname", "operator": "In", "values": ["node"]}
    spec = {
        "capacity": {"storage": "100Gi"},
        "accessModes": ["ReadWriteOnce"],
        "local": {"path": f"/volumes/{number}"},
        "nodeAffinity": {"required": {"nodeSelectorTerms": [{"matchExpressions": [on_the_node]}]}},
    }
    metadata = {"name": f"volume-{number}"}
    return {"apiVersion": "v1", "kind": "PersistentVolume", "metadata": metadata, "spec": spec}


@contextmanager
def cluster(built, folder):
    """`built` is the folder that the two build scripts have filled. Logs are left in `folder`."""
    _connect()
    with control_plane(folder, HOST) as plane, ExitStack() as stack:
        flags = "--kubeconfig=kubeconfig --leader-elect=false --secure-port=0"
        start(f"kube-scheduler {flags}", folder, stack)
        start(f"kube-controller-manager {flags} --node-monitor-grace-period=10m", folder, stack)
        _write_disk(built, folder)
        stack.callback((folder / "disk").unlink)
        machine = _boot(built, folder, stack)

        def is_ready():
            assert machine.poll() is None, (folder / "node.log").read_text()[-3000:]
            return plane.kubectl("wait", "--for=condition=Ready", "node/node").returncode == 0

        wait_until(is_ready, 1200, pause=2)
        output(plane.create(*map(_volume, range(1, VOLUMES + 1))))
        yield plane
