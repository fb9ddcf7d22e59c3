#pragma once

#include <QStringList>

#include <functional>
#include <optional>

namespace lastmove {

enum class StoreFault { Damaged, Newer, InUse, LockedElsewhere };

/// Where the application keeps something for the user. A file that cannot be used is left as it
/// is, and the next name is tried: STEM.json, STEM-2.json, and so on.
class StoredFile {
public:
    /// Takes over the file at a path, which may not exist yet, or says why it cannot.
    using Adopt = std::function<std::optional<StoreFault>(const QString& path)>;

    /// With an empty folder nothing is stored.
    void choose(const QString& folder, const QString& stem, const Adopt& adopt);

    const QString& path() const { return path_; }
    /// The files passed over, and any failure to save; empty when all is well.
    QString trouble() const;
    /// False where the only trouble is another window, which is no one's fault.
    bool hasFault() const;

    /// Empty where there is no such file, and no bytes where it cannot be read.
    static std::optional<QByteArray> read(const QString& path);
    /// Whole or not at all, from any thread. Returns a message if that failed.
    static std::optional<QString> write(const QString& path, const QByteArray& bytes);

    /// The result of the last write.
    std::optional<QString> failure;

private:
    QString path_;
    std::vector<std::pair<QString, StoreFault>> passedOver_;
};

} // namespace lastmove
