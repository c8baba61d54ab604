# shellcheck shell=bash disable=SC2034
# The Debian and Ubuntu packages that Orrery needs, and how ./run and .ci/run install them.

build_packages=(
  g++ make cmake ninja-build pkg-config
  libglew-dev libglfw3-dev libglm-dev libstb-dev libtinyobjloader-dev libimgui-dev
  libcli11-dev libtomlplusplus-dev libfmt-dev libmeshoptimizer-dev nlohmann-json3-dev libpng-dev libfontconfig-dev
  libassimp-dev libtiff-dev libwebp-dev
  libgl-dev libopengl-dev libegl-dev libegl-mesa0 libglx-mesa0 libgl1-mesa-dri fonts-inter
)
test_packages=(libgtest-dev libgmock-dev xvfb xauth x11-utils xdotool openbox ffmpeg fonts-wqy-microhei)
# What vcpkg needs in order to build the libraries itself, and what the program needs to run.
vcpkg_packages=(
  g++ g++-12 make cmake ninja-build pkg-config git curl ca-certificates zip unzip python3 python3-venv
  autoconf autoconf-archive automake libtool bison xorg-dev libglu1-mesa-dev libegl-dev libgl1-mesa-dri fonts-inter
)
ci_packages=(clang libclang-rt-dev clang-format clang-tidy glslang-tools shellcheck)

say() { printf 'run: %s\n' "$1" >&2; }

fail() {
  say "$1"
  exit "${2:-1}"
}

has() { command -v "$1" >/dev/null; }

cores() { echo "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}"; }

install_packages() {
  local package installed missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
  installed=$(dpkg-query --show --showformat='<${Package} ${db:Status-Status}>' "$@" 2>/dev/null || true)
  for package in "$@"; do
    [[ $installed == *"<$package installed>"* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  if ((EUID != 0)); then
    has sudo || fail "there is no sudo; as root, run: apt-get install ${missing[*]}"
    apt=(sudo "${apt[@]}")
  fi
  say "installing ${missing[*]}"
  # One unreachable third-party source fails the update, and need not stop the installation.
  "${apt[@]}" update </dev/null >&2 || true
  "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" </dev/null >&2 ||
    fail "could not install ${missing[*]}; docs/building.md shows how to build with vcpkg instead"
}
