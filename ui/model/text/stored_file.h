#pragma once

#include <QLockFile>
#include <QStringList>

#include <functional>
#include <memory>
#include <optional>
#include <variant>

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

    /// The same for a file that is read whole. `parse` gives a Value or a StoreFault, and with no
    /// usable file the Value is empty.
    template <typename Value, typename Parse>
    Value load(const QString& folder, const QString& stem, const Parse& parse) {
        Value value;
        choose(folder, stem, [&](const QString& path) -> std::optional<StoreFault> {
            if (const std::optional<QByteArray> bytes = read(path)) {
                auto parsed = parse(*bytes);
                if (const auto* fault = std::get_if<StoreFault>(&parsed)) {
                    return *fault;
                }
                value = std::move(std::get<Value>(parsed));
            }
            return std::nullopt;
        });
        return value;
    }
    /// Keeps other windows from saving for as long as it is held. If it cannot be had, saving is
    /// still the lesser risk.
    [[nodiscard]] static std::unique_ptr<QLockFile> lockForSaving(const QString& folder,
                                                                  const QString& stem);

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
