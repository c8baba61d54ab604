#include "handin/report/author.hpp"

#include "assets/text.hpp"
#include "handin/project.hpp"
#include "scene/table.hpp"

namespace orrery {
namespace {

/// Without quotes, TOML takes earth.jpg for the key jpg of a table named earth. Either will do.
void readCredits(Table& table, const std::string& prefix, Author& author) {
  for (const std::string_view key : table.keys()) {
    const std::string name = prefix + std::string(key);
    if (table.holdsTable(key)) {
      table.nested(key, [&](Table& inner) { readCredits(inner, name + '.', author); });
    } else {
      table.read(key, author.credits[name]);
    }
  }
}

/// With a slash at each end, so that only whole names match.
std::string comparable(std::string path) {
  std::ranges::replace(path, '\\', '/');
  path.erase(0, path.find_first_not_of("./"));
  return '/' + lowercase(path) + (path.ends_with('/') ? "" : "/");
}

}  // namespace

std::string Author::creditFor(const Path& file) const {
  const std::string path = comparable(portableText(plainPath(file)));
  std::string best;
  std::pair<std::size_t, std::size_t> bestFit;
  for (const auto& [key, credit] : credits) {
    const std::string part = comparable(key);
    const std::size_t start = path.rfind(part);
    const std::pair fit{start + part.size(), part.size()};
    if (start == std::string::npos || trimmed(credit).empty() || fit < bestFit) continue;
    best = credit;
    bestFit = fit;
  }
  return best;
}

Author readAuthor(const Path& file) {
  Author author;
  if (!exists(file)) return author;
  Table::parse(file, [&](Table& root) {
    root.read("title", author.title);
    root.read("author", author.name);
    root.read("course", author.course);
    root.read("reused", author.reused);
    root.nested("credits", [&](Table& table) { readCredits(table, "", author); });
  });
  return author;
}

}  // namespace orrery
