#include "gl/shader_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <regex>
#include <sstream>

#include "assets/error.hpp"

namespace orrery::gl {
namespace {

// Some drivers drop #line's file number from their messages, so the line number carries it: 20007 is line 7 of file 2.
constexpr std::size_t kLinesPerFile = 10000;

/// GLSL allows only part of ASCII, even in comments, and some drivers hold to that. Line numbers stay as they are.
std::string withoutComments(std::string_view text) {
  std::string code;
  while (!text.empty()) {
    std::size_t length = 1;
    if (text.starts_with("//")) {
      length = text.find('\n');
    } else if (const std::size_t end = text.starts_with("/*") ? text.find("*/", 2) : text.npos; end != text.npos) {
      length = end + 2;
      code += ' ' + std::string(std::ranges::count(text.substr(0, length), '\n'), '\n');
    } else if (text.front() != '\r') {
      code += text.front();
    }
    text.remove_prefix(std::min(length, text.size()));
  }
  return code;
}

}  // namespace

ShaderSource::ShaderSource(Path folder, const Path& name) : folder_(std::move(folder)), path_(folder_ / name) {
  append(path_);
}

void ShaderSource::plugIn(const Path& file, std::string_view entry) {
  static const std::regex kFunction(R"(\b(?:void|bool|int|float|[bi]?vec[234]|mat[234])\s+(\w+)\s*\()");
  const std::string text = withoutComments(readText(file));
  bool defined = false;
  for (std::sregex_iterator found(text.begin(), text.end(), kFunction), end; found != end; ++found) {
    const std::string name = (*found)[1];
    defined |= name == entry;
    const bool ours = body_.find(' ' + name + '(') != std::string::npos;
    if (name != entry && ours) body_ += fmt::format("#define {0} own_{0}\n", name);
  }
  if (!defined) throw Error(fmt::format("{}:1: it must define vec4 {}(Surface surface)", toText(file), entry));
  path_ = file;
  append(file);
}

void ShaderSource::append(const Path& file) {
  if (std::ranges::find(files_, file) != files_.end()) return;
  const std::size_t first = files_.size() * kLinesPerFile;
  files_.push_back(file);
  std::istringstream lines(withoutComments(readText(file)));
  body_ += fmt::format("#line {}\n", first + 1);
  std::size_t number = 1;
  for (std::string line; std::getline(lines, line); ++number) {
    const auto place = [&] { return fmt::format("{}:{}", toText(file), number); };
    line.erase(0, line.find_first_not_of(" \t"));
    if (line.starts_with("#include")) {
      const std::size_t open = line.find('"');
      const std::size_t close = line.rfind('"');
      if (open == close) throw Error(place() + ": #include needs a name in quotes");
      append(folder_ / pathFromText(line.substr(open + 1, close - open - 1)));
      body_ += fmt::format("#line {}\n", first + number + 1);
      continue;
    }
    if (line.find("uniform") != std::string::npos) noteUniforms(line, place());
    body_ += (line.starts_with("#version") ? "" : line) + '\n';
  }
}

void ShaderSource::noteUniforms(const std::string& line, const std::string& place) {
  // A name is followed by its length, its initial value, another name or the statement's end.
  static const std::regex kStatement(R"(\buniform\s[^;]*;)");
  static const std::regex kName(R"(([A-Za-z_]\w*)\s*(?:\[[^\]]*\]\s*)?([=,;]))");
  for (std::sregex_iterator statement(line.begin(), line.end(), kStatement), end; statement != end; ++statement) {
    for (std::sregex_iterator name((*statement)[0].first, (*statement)[0].second, kName); name != end; ++name) {
      uniforms_.try_emplace((*name)[1], Declaration{place, (*name)[2] == "="});
    }
  }
}

std::string ShaderSource::text(std::string_view defines) const {
  return fmt::format("#version 330 core\n{}{}", defines, body_);
}

std::string ShaderSource::explain(const std::string& log) const {
  // Mesa writes "0:7(3): error: cause", NVIDIA "0(7) : error C0000: cause", and others "ERROR: 0:7: cause".
  const std::regex error(R"((?:ERROR: \d+:(\d+):|\d+[:(](\d+)[()\d ]*:[a-z ]* error[ C\d]*:) *([^\n]*))");
  std::smatch found;
  if (!std::regex_search(log, found, error)) return fmt::format("{}: {}", toText(path()), log);
  const std::size_t number = std::stoul(found[1].str() + found[2].str());
  const Path& file = files_[std::min(number / kLinesPerFile, files_.size() - 1)];
  return fmt::format("{}:{}: {}", toText(file), number % kLinesPerFile, found[3].str());
}

}  // namespace orrery::gl
