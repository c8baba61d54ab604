#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "assets/image/image.hpp"

struct GLFWwindow;

namespace orrery {

/// `key` is GLFW's code for a place on the keyboard. A held key does not repeat.
struct KeyEvent {
  int key = 0;
  bool pressed = false;
  bool shift = false;
  /// Ctrl, or Command.
  bool control = false;
  bool alt = false;
};

struct TextEvent {
  unsigned character = 0;
};

/// In the framebuffer's pixels, from its top left. Absent when the cursor leaves.
struct CursorEvent {
  std::optional<glm::dvec2> pixel;
};

enum class Button { Left, Right, Middle };

struct ButtonEvent {
  Button button = Button::Left;
  bool pressed = false;
};

struct WheelEvent {
  double notches = 0;
};

struct DropEvent {
  Path path;
};

using Event = std::variant<KeyEvent, TextEvent, CursorEvent, ButtonEvent, WheelEvent, DropEvent>;

struct WindowSpec {
  /// In points: a display at 200% has two pixels to each.
  Size size{0};
  /// Above 0 for a multisampled sRGB window.
  int samples = 0;
  bool visible = true;
};

/// A window with a current OpenGL 3.3 context. There can be only one at a time.
class Window {
 public:
  /// Throws Error.
  explicit Window(const WindowSpec& spec);
  Window(Window&&) = delete;

  /// Adds what has happened to events(), waiting this long at most for something to.
  void poll(double seconds = 0);
  std::deque<Event>& events() { return events_; }
  bool closing() const;
  /// Takes back the user's request to close.
  void stayOpen();

  /// In pixels, and zero while minimized. Wayland does not tell: there present() waits until the window shows again.
  Size size() const;
  /// How large the system wants text to be: 1.5 at 150%.
  float displayScale() const;

  void present();
  void setVsync(bool on);
  void setTitle(const std::string& title);
  void toggleFullScreen();
  void lockCursor(bool locked);

 private:
  struct Library {
    Library();
    ~Library();
  };
  struct Destroy {
    void operator()(GLFWwindow* window) const;
  };
  struct Placement {
    glm::ivec2 position{0};
    Size size{0};
  };

  void listen();

  Library library_;
  std::unique_ptr<GLFWwindow, Destroy> handle_;
  std::deque<Event> events_;
  std::optional<bool> vsync_;
  /// To return to from full screen.
  Placement windowed_;
};

}  // namespace orrery
