#include "assets/code_pages.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <iconv.h>
#endif

#include <cstdint>

#include "assets/file.hpp"

namespace orrery {
namespace {

/// Empty if the bytes are malformed.
std::string decode(std::string bytes, unsigned codePage) {
#ifdef _WIN32
  std::wstring wide(bytes.size(), L'\0');
  const auto size = static_cast<int>(bytes.size());
  wide.resize(MultiByteToWideChar(codePage, MB_ERR_INVALID_CHARS, bytes.data(), size, wide.data(), size));
  return toText(wide);
#else
  iconv_t converter = iconv_open("UTF-8", ("CP" + std::to_string(codePage)).c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return {};
  constexpr std::size_t kLongestCharacter = 4;
  std::string text(kLongestCharacter * bytes.size(), '\0');
  char* in = bytes.data();
  char* out = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  iconv(converter, &in, &unread, &out, &room);
  iconv_close(converter);
  text.resize(unread == 0 ? text.size() - room : 0);
  return text;
#endif
}

}  // namespace

std::vector<std::string> codePageReadings(std::string_view bytes) {
  std::vector<std::string> readings;
  for (const unsigned codePage : {1252, 936, 950, 932, 949, 1251, 1250}) {
    if (std::string text = decode(std::string(bytes), codePage); !text.empty()) readings.push_back(std::move(text));
  }
  return readings;
}

}  // namespace orrery
