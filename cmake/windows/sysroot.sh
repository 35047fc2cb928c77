#!/bin/bash
# Builds Inward's libraries for Windows into build/windows-sysroot, from Debian's source packages,
# unless that is up to date. apt runs with a state of its own, so this changes nothing and needs no root.
set -euo pipefail

here=$(dirname "$(realpath "$0")")
sysroot=$(realpath -m "$here/../../build/windows-sysroot")
sources=(assimp glew highway imgui libpng1.6 libsfml luajit lz4 sqlite3 tiff xxhash)
# These need no building, and are the same for every system.
headers=(boost CLI glm nlohmann stb toml++ utf8cpp)
host=x86_64-w64-mingw32

recipe=$(cat "$here/sysroot.sh" "$here/toolchain.cmake" | sha256sum)
[ "$(cat "$sysroot/recipe" 2>/dev/null)" != "$recipe" ] || exit 0
# A run that was cut short goes on where it was, but another recipe begins anew.
[ ! -f "$sysroot/recipe" ] || rm -rf "$sysroot"
mkdir -p "$sysroot"/{include,lib,licences,work}
cd "$sysroot/work"

fetch() {
    local apt=(apt-get -qq -o Dir::Etc::sourcelist=/dev/null -o "Dir::Etc::sourceparts=$PWD/parts"
        -o "Dir::State::lists=$PWD/lists" -o "Dir::Cache=$PWD" -o "APT::Sandbox::User=$(id -un)")
    mkdir -p parts lists/partial
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Label: Debian' |
        sort -u >parts/sources.list
    "${apt[@]}" update
    for name in "${sources[@]}"; do
        [ ! -d "$name" ] || continue
        "${apt[@]}" source --download-only "$name"
        dpkg-source -q --no-check -x "$name"_*.dsc "$name"
        cp "$name/debian/copyright" "../licences/$name.txt"
    done
}

# by_hand LIBRARY FLAGS... -- SOURCES...: for those that are a few plain files.
by_hand() {
    local name=$1 flags=()
    while shift && [ "$1" != -- ]; do flags+=("$1"); done
    [ ! -f "../lib/lib$name.a" ] || return 0
    mkdir -p "objects/$name"
    (cd "objects/$name" && printf '../../%s\n' "${@:2}" |
        xargs -n 1 -P "$(nproc)" "$host-gcc-posix" -c -O2 -w -I"$sysroot/include" "${flags[@]}")
    "$host-ar" rcs "../lib/lib$name.a" "objects/$name"/*.o
}

# by_cmake SOURCE TARGET OPTIONS...
by_cmake() {
    cmake -S "$1" -B "objects/$1" -G Ninja --toolchain "$here/toolchain.cmake" --log-level=WARNING -Wno-dev \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$sysroot" -DBUILD_SHARED_LIBS=OFF "${@:3}"
    cmake --build "objects/$1" --parallel "$(nproc)" --target "$2" >"objects/$1.log" ||
        { tail -n 40 "objects/$1.log" >&2 && return 1; }
}

fetch
for name in "${headers[@]}"; do ln -sfn "/usr/include/$name" "../include/$name"; done

cp lz4/lib/lz4.h xxhash/xxhash.h libpng1.6/{png,pngconf}.h imgui/*.h ../include
cp libpng1.6/scripts/pnglibconf.h.prebuilt ../include/pnglibconf.h
cp -r glew/include/GL highway/hwy imgui/backends ../include
by_hand lz4 -- lz4/lib/lz4.c
by_hand xxhash -- xxhash/xxhash.c
by_hand png -- libpng1.6/png{,error,get,mem,pread,read,rio,rtran,rutil,set,trans,wio,write,wtran,wutil}.c
by_hand glew -DGLEW_STATIC -DGLEW_NO_GLU -- glew/src/glew.c
by_hand hwy -- highway/hwy/{aligned_allocator,per_target,print,targets}.cc
by_hand imgui -- imgui/imgui{,_draw,_tables,_widgets}.cpp imgui/backends/imgui_impl_opengl3.cpp
by_hand stb -xc -DSTB_IMAGE_IMPLEMENTATION -- ../include/stb/stb_image.h

[ -f sqlite3/sqlite3.c ] || (cd sqlite3 && ./configure --quiet --disable-tcl && make sqlite3.c) >sqlite3.log
cp sqlite3/sqlite3.h ../include
by_hand sqlite3 -DSQLITE_OMIT_LOAD_EXTENSION -- sqlite3/sqlite3.c

make -s -C luajit/src -j "$(nproc)" HOST_CC=gcc CROSS=$host- CC=gcc-posix TARGET_SYS=Windows BUILDMODE=static \
    Q=@ E=@: CCWARN=-w libluajit.a
cp luajit/src/libluajit.a ../lib
cp luajit/src/{lua.h,lua.hpp,luaconf.h,lualib.h,lauxlib.h,luajit.h} ../include

by_cmake libsfml all -DSFML_BUILD_{AUDIO,GRAPHICS,NETWORK}=OFF
cp objects/libsfml/lib/*.a ../lib
mkdir -p ../include/SFML
cp -r libsfml/include/SFML/{Config.hpp,System*,Window*} ../include/SFML
by_cmake tiff install -Dtiff-{tools,tests,contrib,docs}=OFF -Dcxx=OFF

# Debian's build has Draco and zip files, which glTF, OBJ and STL do without.
sed -i '/find_package(draco CONFIG/d; /DRACO_LIBRARIES/d; /Common\/ZipArchiveIOSystem.cpp/d; /contrib\/unzip\/.*\.[ch]$/d' \
    assimp/code/CMakeLists.txt
by_cmake assimp install -DASSIMP_BUILD_{ALL_IMPORTERS_BY_DEFAULT,ASSIMP_TOOLS,TESTS,ZLIB}=OFF -DASSIMP_WARNINGS_AS_ERRORS=OFF \
    -DASSIMP_BUILD_{GLTF,OBJ,STL}_IMPORTER=ON -DASSIMP_NO_EXPORT=ON \
    -DCMAKE_CXX_FLAGS_RELEASE="-O1 -DNDEBUG -I$sysroot/include/utf8cpp -idirafter $sysroot/include"

echo "$recipe" >../recipe
