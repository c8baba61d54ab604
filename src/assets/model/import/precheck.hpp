#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace orrery {

/// Assimp believes the counts in a file's header, and reads some files that are cut short as if they were whole. This
/// refuses both before it runs, and takes off a byte-order mark or padding. Throws Error, with the cause alone.
void precheck(std::string& bytes, std::string_view format);

/// Throws Error, with the cause alone.
void checkCount(std::uint64_t count, std::uint64_t limit, std::string_view what);

}  // namespace orrery
