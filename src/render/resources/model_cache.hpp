#pragma once

#include <map>
#include <memory>

#include "assets/model/model.hpp"

namespace orrery {

/// Something that is made from a model once, and kept for as long as that model exists.
template <class Made>
class ModelCache {
 public:
  Made& operator[](const std::shared_ptr<const Model>& model) {
    if (const auto entry = entries_.find(model); entry != entries_.end()) return entry->second;
    std::erase_if(entries_, [](const auto& entry) { return entry.first.expired(); });
    return entries_.try_emplace(model, *model).first->second;
  }

 private:
  std::map<std::weak_ptr<const Model>, Made, std::owner_less<>> entries_;
};

}  // namespace orrery
