#include "game/rewards.hpp"

#include <algorithm>
#include <limits>

namespace orrery {

void Rewards::add(const Reward& reward) {
  const double seconds = reward.seconds.value_or(std::numeric_limits<double>::infinity());
  // Dropping those that can never show again keeps the list short, however many pickups are alike.
  std::erase_if(held_, [&](const Held& old) {
    return old.secondsLeft <= seconds && old.reward->paint.keys == reward.paint.keys &&
           (reward.speed || !old.reward->speed) && (reward.boost || !old.reward->boost);
  });
  held_.push_back({std::make_shared<const Reward>(reward), seconds});
}

void Rewards::step(double seconds) {
  for (Held& held : held_) held.secondsLeft -= seconds;
  std::erase_if(held_, [](const Held& held) { return held.secondsLeft <= 0; });
}

Material Rewards::over(Material own) const {
  for (const Held& held : held_) own = held.reward->paint.over(std::move(own));
  return own;
}

Player Rewards::over(Player own) const {
  for (const Held& held : held_) {
    own.speed = held.reward->speed.value_or(own.speed);
    // Boosting must not slow a ship whose speed alone was raised.
    own.boost = held.reward->boost.value_or(held.reward->speed ? std::max(own.boost, own.speed) : own.boost);
  }
  return own;
}

bool Rewards::anyRunsOut() const {
  return std::ranges::any_of(held_, [](const Held& held) { return held.reward->seconds.has_value(); });
}

}  // namespace orrery
