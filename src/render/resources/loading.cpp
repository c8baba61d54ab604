#include "render/resources/loading.hpp"

#include <algorithm>
#include <deque>
#include <future>
#include <thread>

namespace orrery {

void runInParallel(const std::vector<Decode>& jobs, const Progress& progress) {
  const std::size_t ahead = std::clamp(std::thread::hardware_concurrency(), 1U, 8U) + 1;
  std::deque<std::future<Upload>> running;
  for (std::size_t started = 0, done = 0; done < jobs.size();) {
    while (started < jobs.size() && running.size() < ahead) {
      running.push_back(std::async(std::launch::async, jobs[started++]));
    }
    running.front().get()();
    running.pop_front();
    ++done;
    if (progress) progress(static_cast<float>(done) / static_cast<float>(jobs.size()));
  }
}

}  // namespace orrery
